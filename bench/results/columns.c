#include "results/columns.h"

#include "results/numbers.h"

#include <maze/spec.h>

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { LONGEST_LABEL = 1000 };

static const char rounded[] = "has been rounded, as a spreadsheet does; import that column as text";

const char *column_name(enum column column)
{
    static const char *const names[COLUMNS] = {
        [COLUMN_GENERATOR] = "generator", [COLUMN_WIDTH] = "width", [COLUMN_HEIGHT] = "height",
        [COLUMN_SEED] = "seed",           [COLUMN_REP] = "rep",     [COLUMN_BATCH] = "batch",
        [COLUMN_THREADS] = "threads",     [COLUMN_BUILD] = "build", [COLUMN_STATUS] = "status",
        [COLUMN_DIGEST] = "digest",
    };
    return names[column] ? names[column] : measure_name(column - COLUMN_FIRST_MEASURE);
}

bool column_is_required(enum column column)
{
    return column <= COLUMN_REP || column == COLUMN_STATUS ||
           column == COLUMN_FIRST_MEASURE + WALL_NS;
}

const char *build_name(bool other_build)
{
    return other_build ? "against" : "this";
}

void append_sample_header(GString *text)
{
    for (enum column column = 0; column < COLUMNS; column++)
        g_string_append_printf(text, "%s%c", column_name(column),
                               column + 1 < COLUMNS ? ',' : '\n');
}

void append_sample_row(GString *text, const struct sample *sample)
{
    g_string_append_printf(text, "%s,%u,%u,%" PRIu64 ",%u,%u,%u,%s,%s,", sample->generator,
                           sample->width, sample->height, sample->seed, sample->rep, sample->batch,
                           sample->threads, build_name(sample->other_build),
                           status_name(sample->status));
    for (enum measure measure = 0; measure < MEASURES; measure++) {
        append_number(text, sample->measures[measure], measure_decimals(measure));
        g_string_append_c(text, ',');
    }
    if (sample->has_digest)
        g_string_append_printf(text, "%0*" PRIx64 "\n", DIGEST_DIGITS, sample->digest);
    else
        g_string_append(text, "NaN\n");
}

static const char *parse_label(const char *field, const char **label)
{
    if (!*field || strlen(field) > LONGEST_LABEL)
        return "must have from 1 to 1000 characters";
    *label = g_intern_string(field);
    return NULL;
}

static const char *parse_whole(const char *field, bool decimal_comma, uint32_t least,
                               uint32_t *whole)
{
    double value;
    const char *fault = parse_number(field, decimal_comma, &value);
    if (fault)
        return fault;
    if (value != floor(value) || value < least || value > UINT32_MAX)
        return least ? "is not a whole number from 1 up" : "is not a whole number";
    *whole = (uint32_t)value;
    return NULL;
}

static const char *parse_seed(const char *field, bool decimal_comma, uint64_t *seed)
{
    if (maze_parse_count(field, seed))
        return NULL;
    uint32_t small = 0;
    const char *fault = strchr(field, '+') ? rounded : parse_whole(field, decimal_comma, 0, &small);
    *seed = small;
    return fault;
}

static const char *parse_build(const char *field, bool *other_build)
{
    *other_build = g_ascii_strcasecmp(field, build_name(true)) == 0;
    return g_ascii_strcasecmp(field, build_name(*other_build)) ? "is not this or against" : NULL;
}

static const char *parse_status(const char *field, enum sample_status *status)
{
    for (*status = 0; *status < SAMPLE_STATUSES; ++*status)
        if (g_ascii_strcasecmp(field, status_name(*status)) == 0)
            return NULL;
    return "is not ok, invalid, stack_overflow, timeout, out_of_memory, crashed or skipped";
}

static const char *parse_digest(const char *field, struct sample *sample)
{
    size_t digits = strspn(field, G_CSET_DIGITS "abcdefABCDEF");
    sample->digest = g_ascii_strtoull(field, NULL, 16);
    sample->has_digest = digits > 0 && digits <= DIGEST_DIGITS && !field[digits];
    if (sample->has_digest)
        return NULL;
    double value;
    if (parse_number(field, true, &value))
        return "is not a hexadecimal number of up to 16 digits";
    return isnan(value) ? NULL : rounded;
}

const char *parse_column(enum column column, const char *field, bool decimal_comma,
                         struct sample *sample)
{
    switch (column) {
    case COLUMN_GENERATOR:
        return parse_label(field, &sample->generator);
    case COLUMN_WIDTH:
        return parse_whole(field, decimal_comma, 1, &sample->width);
    case COLUMN_HEIGHT:
        return parse_whole(field, decimal_comma, 1, &sample->height);
    case COLUMN_SEED:
        return parse_seed(field, decimal_comma, &sample->seed);
    case COLUMN_REP:
        return parse_whole(field, decimal_comma, 0, &sample->rep);
    case COLUMN_BATCH:
        return parse_whole(field, decimal_comma, 0, &sample->batch);
    case COLUMN_THREADS:
        return parse_whole(field, decimal_comma, 1, &sample->threads);
    case COLUMN_BUILD:
        return parse_build(field, &sample->other_build);
    case COLUMN_STATUS:
        return parse_status(field, &sample->status);
    case COLUMN_DIGEST:
        return parse_digest(field, sample);
    default:
        return parse_number(field, decimal_comma, &sample->measures[column - COLUMN_FIRST_MEASURE]);
    }
}
