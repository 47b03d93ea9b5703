#include "cli/arguments.h"
#include "measure/environment.h"
#include "measure/topology.h"

#include <maze/generator.h>

#include <inttypes.h>
#include <string.h>

enum { MAX_LIST_ITEMS = 1000, MAX_QUANTITY = 10000000 };

uint64_t parse_count(const char *option, const char *text, uint64_t min, uint64_t max)
{
    uint64_t count;
    if (!maze_parse_count(text, &count) || count < min || count > max)
        refuse("%s cannot be '%s'; it takes a whole number from %" PRIu64 " to %" PRIu64, option,
               text, min, max);
    return count;
}

/* `symbol` may follow the number. */
static double parse_quantity(const char *option, const char *text, const char *unit,
                             const char *symbol, double min)
{
    char *rest;
    double number = g_ascii_strtod(text, &rest);
    bool plain = rest > text && rest == text + strspn(text, "0123456789.eE+-");
    if (!plain || (*rest && strcmp(rest, symbol) != 0) || number < min || number > MAX_QUANTITY)
        refuse("%s cannot be '%s'; it takes a number of %s from %g to %d", option, text, unit, min,
               MAX_QUANTITY);
    return number;
}

double parse_seconds(const char *option, const char *text)
{
    return parse_quantity(option, text, "seconds", "s", 1e-6);
}

double parse_timeout(const char *text)
{
    return g_ascii_strcasecmp(text, "none") == 0 ? 0 : parse_seconds("--timeout", text);
}

double parse_percent(const char *option, const char *text)
{
    return parse_quantity(option, text, "percent", "%", 0);
}

const char *parse_folder(const char *text)
{
    if (!*text)
        refuse("-o cannot be empty; give the name of a folder");
    if (strcmp(text, "-") == 0)
        refuse("-o cannot be '-': the results are a folder, and the table goes to standard output "
               "anyway");
    size_t length = strlen(text);
    while (length > 1 && text[length - 1] == '/')
        length--;
    g_autofree char *folder = g_strndup(text, length);
    return g_intern_string(folder);
}

uint64_t parse_bytes(const char *option, const char *text)
{
    uint64_t bytes;
    if (!maze_parse_bytes(text, &bytes) || bytes == 0)
        refuse("%s cannot be '%s'; it takes a whole number of bytes above 0, such as 65536, 256K, "
               "8M or 2G",
               option, text);
    return bytes;
}

uint64_t parse_seed(const char *text)
{
    return parse_count("--seed", text, 0, UINT64_MAX);
}

unsigned parse_choice(const char *option, const char *text, const char *const *choices)
{
    for (unsigned i = 0; choices[i]; i++)
        if (strcmp(choices[i], text) == 0)
            return i;
    for (unsigned i = 0; choices[i]; i++)
        if (g_ascii_strcasecmp(choices[i], text) == 0)
            return i;
    g_autofree char *valid = g_strjoinv(", ", (char **)choices);
    refuse("%s cannot be '%s'; choose from %s", option, text, valid);
}

const char *extend_list(const char *list, const char *more)
{
    if (!list)
        return more;
    g_autofree char *joined = g_strjoin(",", list, more, NULL);
    return g_intern_string(joined);
}

char **parse_list(const char *option, const char *text)
{
    char **items = g_strsplit(text, ",", -1);
    for (char **item = items; *item; item++)
        g_strstrip(*item);
    if (!*items || g_strv_contains((const char *const *)items, ""))
        refuse("%s cannot be '%s'; it takes a list with one item between commas", option, text);
    if (g_strv_length(items) > MAX_LIST_ITEMS)
        refuse("%s takes at most %d items", option, MAX_LIST_ITEMS);
    return items;
}

struct grid_size parse_size(const char *text)
{
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 2);
    uint64_t width, height;
    if (!sides[0] || !maze_parse_count(sides[0], &width) ||
        !maze_parse_count(sides[1] ? sides[1] : sides[0], &height))
        refuse("a size cannot be '%s'; give N or WxH, in whole cells from 1 to %" PRIu32, text,
               MAZE_MAX_SIDE);
    struct maze_error error;
    if (maze_check_size(width, height, &error))
        refuse("%s", error.message);
    return (struct grid_size){(uint32_t)width, (uint32_t)height};
}

/* Each side doubles until it reaches its end, so 1x64..1x4096 stays one cell wide. */
static void append_range(GArray *sizes, const char *text)
{
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    if (ends[1] && (!*ends[0] || !*ends[1]))
        refuse("the range '%s' lacks an end; give both, as in 64..4096", text);
    struct grid_size size = parse_size(ends[0]);
    struct grid_size last = parse_size(ends[1] ? ends[1] : ends[0]);
    if (size.width > last.width || size.height > last.height)
        refuse("the range '%s' runs backwards; put the smaller size first, as in 64..4096", text);
    g_array_append_val(sizes, size);
    while (cells_in(size) < cells_in(last)) {
        size.width *= size.width < last.width ? 2 : 1;
        size.height *= size.height < last.height ? 2 : 1;
        if (size.width > last.width || size.height > last.height)
            return;
        g_array_append_val(sizes, size);
    }
}

static int compare_sizes(const void *left, const void *right)
{
    const struct grid_size *a = left, *b = right;
    if (cells_in(*a) != cells_in(*b))
        return cells_in(*a) < cells_in(*b) ? -1 : 1;
    return (a->width > b->width) - (a->width < b->width);
}

GArray *parse_sizes(const char *text)
{
    g_auto(GStrv) items = parse_list("--sizes", text);
    GArray *sizes = g_array_new(false, false, sizeof(struct grid_size));
    for (char **item = items; *item; item++)
        append_range(sizes, *item);
    g_array_sort(sizes, compare_sizes);
    for (unsigned i = sizes->len; --i > 0;) {
        const struct grid_size *size = &g_array_index(sizes, struct grid_size, i);
        if (compare_sizes(size - 1, size) == 0)
            g_array_remove_index(sizes, i);
    }
    return sizes;
}

struct maze_spec parse_spec(const char *text, const struct maze_generator *const *extras)
{
    struct maze_spec spec;
    struct maze_error error;
    if (maze_parse_spec(text, extras, &spec, &error))
        refuse("%s", error.message);
    return spec;
}

static void add_unnamed(GStrvBuilder *specs, const struct maze_generator *const *generators,
                        char **named)
{
    for (; generators && *generators; generators++) {
        const char *name = (*generators)->name;
        if (strcmp(name, "control") != 0 && !g_strv_contains((const char *const *)named, name))
            g_strv_builder_add(specs, name);
    }
}

char **parse_specs(const char *text, const struct maze_generator *const *extras)
{
    g_auto(GStrv) items = parse_list("--generators", text);
    g_autoptr(GStrvBuilder) specs = g_strv_builder_new();
    for (char **item = items; *item; item++) {
        if (g_strv_contains((const char *const *)item + 1, *item))
            refuse("'%s' is listed twice; name each generator once", *item);
        if (strcmp(*item, "all") == 0) {
            add_unnamed(specs, maze_generators(), items);
            add_unnamed(specs, extras, items);
        } else {
            parse_spec(*item, extras);
            g_strv_builder_add(specs, *item);
        }
    }
    return g_strv_builder_end(specs);
}

unsigned parse_threads(const char *text)
{
    unsigned threads = (unsigned)parse_count("--threads", text, 1, MAX_THREADS);
    if (threads > 1 && threads > usable_cores())
        note("%u threads will share the %u core%s that this process may use", threads,
             usable_cores(), usable_cores() == 1 ? "" : "s");
    return threads;
}

enum maze_simd parse_simd_cap(void)
{
    const char *text = g_getenv("MAZE_SIMD");
    if (!text || !*text)
        return MAZE_SIMD_BEST;
    const char *names[] = {maze_simd_name(MAZE_SIMD_SCALAR), maze_simd_name(MAZE_SIMD_AVX2),
                           maze_simd_name(MAZE_SIMD_AVX512), NULL};
    return MAZE_SIMD_SCALAR + parse_choice("MAZE_SIMD", text, names);
}
