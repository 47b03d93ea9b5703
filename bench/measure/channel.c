#include "measure/channel.h"
#include "results/columns.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

struct channel *channel_attach(int descriptor)
{
    void *page = mmap(NULL, sizeof(struct channel), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_POPULATE, descriptor, 0);
    return page == MAP_FAILED ? NULL : page;
}

struct channel *channel_create(int *descriptor)
{
    *descriptor = memfd_create("mazebench-channel", MFD_CLOEXEC);
    if (*descriptor < 0)
        return NULL;
    struct channel *channel =
        ftruncate(*descriptor, sizeof *channel) == 0 ? channel_attach(*descriptor) : NULL;
    if (!channel)
        close(*descriptor);
    return channel;
}

void channel_detach(struct channel *channel)
{
    munmap(channel, sizeof *channel);
}

void channel_put_sample(struct channel *channel, const struct sample *sample)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_sample_header(text);
    append_sample_row(text, sample);
    g_strlcpy(channel->report, text->str, sizeof channel->report);
    channel->stage = STAGE_DONE;
}

bool channel_get_sample(const struct channel *channel, struct sample *sample)
{
    g_autofree char *report = g_strndup(channel->report, sizeof channel->report);
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    if (g_strv_length(lines) < 3)
        return false;
    g_auto(GStrv) names = g_strsplit(lines[0], ",", -1);
    g_auto(GStrv) fields = g_strsplit(lines[1], ",", -1);
    for (size_t i = 0; names[i] && fields[i]; i++)
        for (enum column column = COLUMN_STATUS; column < COLUMNS; column++)
            if (strcmp(names[i], column_name(column)) == 0 &&
                parse_column(column, fields[i], false, sample))
                return false;
    return sample->status != SAMPLE_SKIPPED;
}
