#include "results/reader.h"

#include "results/columns.h"
#include "results/failure.h"

#include <csv.h>
#include <string.h>
#include <sys/stat.h>

enum { LARGEST_FILE_GIB = 2, MOST_TITLE_LINES = 50, MOST_FIELDS = 1000 };

struct reader {
    const char *path;
    size_t line;
    bool decimal_comma;
    GArray *samples;
    GError *error;

    size_t header_fields;             /* 0 until the header has been read */
    enum column columns[MOST_FIELDS]; /* what each field holds; COLUMNS if it is none of ours */

    /* The row being read. */
    struct sample sample;
    size_t fields, filled_fields;
    bool repeats_header;
    GError *fault;
};

static enum column column_named(const char *name)
{
    enum column column = 0;
    while (column < COLUMNS && g_ascii_strcasecmp(name, column_name(column)) != 0)
        column++;
    return column;
}

static void take_value(struct reader *reader, enum column column, const char *field)
{
    const char *fault = parse_column(column, field, reader->decimal_comma, &reader->sample);
    if (fault && column == COLUMN_STATUS && column_named(field) == column)
        reader->repeats_header = true;
    if (fault && !reader->fault)
        fail_with(&reader->fault, "%s, line %zu: %s '%.40s' %s", reader->path, reader->line,
                  column_name(column), field, fault);
}

static void take_field(void *text, size_t length, void *context)
{
    struct reader *reader = context;
    size_t index = reader->fields++;
    const char *field = length ? g_strstrip(text) : "";
    if (*field)
        reader->filled_fields = reader->fields;
    if (!reader->header_fields && index < MOST_FIELDS)
        reader->columns[index] = column_named(field);
    else if (index < reader->header_fields && reader->columns[index] != COLUMNS)
        take_value(reader, reader->columns[index], field);
}

static bool take_header(struct reader *reader)
{
    if (reader->fields > MOST_FIELDS)
        return fail_with(&reader->error, "%s has more than %d columns", reader->path, MOST_FIELDS);
    reader->header_fields = reader->fields;
    size_t counts[COLUMNS + 1] = {0};
    for (size_t i = 0; i < reader->fields; i++)
        counts[reader->columns[i]]++;
    for (enum column column = 0; column < COLUMNS; column++)
        if (counts[column] > 1 || (counts[column] == 0 && column_is_required(column)))
            return fail_with(&reader->error, "%s has %s column named %s", reader->path,
                             counts[column] ? "more than one" : "no", column_name(column));
    return true;
}

static bool take_sample(struct reader *reader)
{
    const struct sample *sample = &reader->sample;
    if (reader->fields < reader->header_fields || reader->filled_fields > reader->header_fields)
        return fail_with(&reader->error, "%s, line %zu: %zu fields, but the header has %zu",
                         reader->path, reader->line, reader->fields, reader->header_fields);
    if (reader->fault)
        return fail_with(&reader->error, "%s", reader->fault->message);
    if (sample->status == SAMPLE_OK && !(sample->measures[WALL_NS] > 0))
        return fail_with(&reader->error, "%s, line %zu: the status is ok, but wall_ns is no time",
                         reader->path, reader->line);
    g_array_append_vals(reader->samples, sample, 1);
    return true;
}

/* The last field of a file that ends without a newline. A short digest there may have been cut. */
static void take_final_field(void *text, size_t length, void *context)
{
    struct reader *reader = context;
    bool had_digest = reader->sample.has_digest;
    take_field(text, length, context);
    if (!had_digest && reader->sample.has_digest && length < DIGEST_DIGITS && !reader->fault)
        fail_with(&reader->fault, "the digest is cut short");
}

static void take_row(int terminator, void *context)
{
    (void)terminator;
    struct reader *reader = context;
    if (!reader->header_fields)
        take_header(reader);
    else if (reader->filled_fields && !reader->repeats_header)
        take_sample(reader);
    reader->sample = blank_sample();
    reader->fields = reader->filled_fields = 0;
    reader->repeats_header = false;
    g_clear_error(&reader->fault);
}

/* With its ending, which is LF, CRLF or CR. */
static size_t line_length(const char *text)
{
    size_t length = strcspn(text, "\r\n");
    return length + (text[length] == '\r' && text[length + 1] == '\n') + (text[length] != '\0');
}

/* The separator that makes this line a header, or 0 if none does. */
static char header_separator(const char *line)
{
    g_autofree char *lower = g_ascii_strdown(line, (gssize)line_length(line));
    for (const char *separator = ",;\t|"; *separator; separator++) {
        g_auto(GStrv) names = g_strsplit(lower, (char[]){*separator, '\0'}, MOST_FIELDS);
        int known = 0;
        for (char **name = names; *name; name++)
            known += column_named(g_strstrip(g_strdelimit(*name, "\"", ' '))) != COLUMNS;
        if (known >= 3)
            return *separator;
    }
    return 0;
}

static void parse_rows(struct reader *reader, const char *text, char separator, bool *torn)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)separator);
    for (; *text && !reader->error; reader->line++) {
        size_t length = line_length(text);
        csv_parse(&parser, text, length, take_field, take_row, reader);
        text += length;
    }
    reader->line--;
    if (!reader->error) {
        bool ends_in_row = reader->header_fields && !strchr("\r\n", text[-1]);
        csv_fini(&parser, take_final_field, take_row, reader);
        *torn = reader->error && ends_in_row;
        if (*torn)
            g_clear_error(&reader->error);
    }
    csv_free(&parser);
}

static bool parse_text(const char *path, const char *text, GArray *samples, bool *torn,
                       GError **error)
{
    struct reader reader = {.path = path, .line = 1, .samples = samples};
    char separator;
    while (!(separator = header_separator(text))) {
        text += line_length(text);
        if (!*text || ++reader.line > MOST_TITLE_LINES)
            return fail_with(error,
                             "%s has no header that names columns such as generator, "
                             "width and wall_ns",
                             path);
    }
    reader.decimal_comma = separator != ',';
    parse_rows(&reader, text, separator, torn);
    if (reader.error)
        g_propagate_error(error, reader.error);
    return !reader.error;
}

static char *load_text(const char *path, size_t *length, GError **error)
{
    struct stat file;
    char *bytes = NULL;
    if (stat(path, &file) != 0)
        fail_to(error, "read", path);
    else if (!S_ISREG(file.st_mode) || file.st_size > (off_t)LARGEST_FILE_GIB << 30)
        fail_with(error, "%s is not a file of at most %d GiB", path, LARGEST_FILE_GIB);
    else
        g_file_get_contents(path, &bytes, length, error);
    if (!bytes || !(g_str_has_prefix(bytes, "\xff\xfe") || g_str_has_prefix(bytes, "\xfe\xff")))
        return bytes;
    char *text = g_convert(bytes, (gssize)*length, "UTF-8", "UTF-16", NULL, length, error);
    g_prefix_error(error, "%s: ", path);
    g_free(bytes);
    return text;
}

bool read_samples(const char *path, GArray *samples, bool *torn, GError **error)
{
    size_t length;
    *torn = false;
    g_autofree char *text = load_text(path, &length, error);
    if (!text)
        return false;
    if (strlen(text) != length)
        return fail_with(error, "%s holds a zero byte, so it is not CSV text", path);
    const char *start = g_str_has_prefix(text, "\uFEFF") ? g_utf8_next_char(text) : text;
    return !*start || parse_text(path, start, samples, torn, error);
}
