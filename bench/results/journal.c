#include "results/journal.h"

#include "results/columns.h"
#include "results/failure.h"
#include "results/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { LONGEST_ROW = 4096 };

struct journal {
    char *path;
    int file;
    off_t length; /* of the whole rows */
    GArray *samples;
};

static bool write_line(struct journal *journal, const GString *line, GError **error)
{
    for (size_t done = 0; done < line->len;) {
        ssize_t written = write(journal->file, line->str + done, line->len - done);
        if (written < 0 && errno != EINTR) {
            fail_to(error, "write", journal->path);
            /* Should this fail too, the next `journal_open` cuts the torn row off. */
            (void)!ftruncate(journal->file, journal->length);
            return false;
        }
        done += (size_t)MAX(written, 0);
    }
    journal->length += (off_t)line->len;
    return true;
}

static bool lock(struct journal *journal, GError **error)
{
    journal->file = open(journal->path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (journal->file < 0)
        return fail_to(error, "write", journal->path);
    if (flock(journal->file, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        return fail_with(error, "another run is writing %s", journal->path);
    return fail_to(error, "lock", journal->path);
}

/* Rows can be added only under the header that they were made for, or what there is of it. */
static bool check_header(const struct journal *journal, const GString *header, GError **error)
{
    char start[LONGEST_ROW];
    ssize_t length = pread(journal->file, start, header->len, 0);
    if (length < 0)
        return fail_to(error, "read", journal->path);
    if (memcmp(start, header->str, (size_t)length) != 0)
        return fail_with(error,
                         "%s was saved by another program or version, so no rows can be added; "
                         "`plot` still reads it",
                         journal->path);
    return true;
}

static bool cut_torn_row(struct journal *journal, GError **error)
{
    char tail[LONGEST_ROW];
    off_t end = lseek(journal->file, 0, SEEK_END), start = MAX(end - LONGEST_ROW, 0);
    ssize_t length = pread(journal->file, tail, sizeof tail, start);
    if (length < 0)
        return fail_to(error, "read", journal->path);
    const char *newline = memrchr(tail, '\n', (size_t)length);
    if (!newline && start > 0)
        return fail_with(error, "%s ends in something that is not a row", journal->path);
    journal->length = newline ? start + (newline - tail) + 1 : 0;
    return journal->length == end || ftruncate(journal->file, journal->length) == 0 ||
           fail_to(error, "write", journal->path);
}

static bool prepare(struct journal *journal, GError **error)
{
    g_autoptr(GString) header = g_string_new(NULL);
    append_sample_header(header);
    if (!lock(journal, error) || !check_header(journal, header, error) ||
        !cut_torn_row(journal, error))
        return false;
    bool torn;
    return journal->length ? read_samples(journal->path, journal->samples, &torn, error)
                           : write_line(journal, header, error);
}

struct journal *journal_open(const char *folder, GError **error)
{
    struct journal *journal = g_new0(struct journal, 1);
    journal->path = g_build_filename(folder, SAMPLES_FILE, NULL);
    journal->samples = g_array_new(false, false, sizeof(struct sample));
    if (!prepare(journal, error))
        g_clear_pointer(&journal, journal_close);
    return journal;
}

const GArray *journal_samples(const struct journal *journal)
{
    return journal->samples;
}

bool journal_append(struct journal *journal, const struct sample *sample, GError **error)
{
    g_autoptr(GString) row = g_string_new(NULL);
    append_sample_row(row, sample);
    if (!write_line(journal, row, error))
        return false;
    struct sample kept = *sample;
    kept.generator = g_intern_string(sample->generator);
    g_array_append_val(journal->samples, kept);
    return true;
}

void journal_close(struct journal *journal)
{
    if (!journal)
        return;
    if (journal->file >= 0)
        close(journal->file);
    g_array_unref(journal->samples);
    g_free(journal->path);
    g_free(journal);
}
