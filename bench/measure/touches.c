#include "measure/touches.h"
#include "results/failure.h"

#include <stdlib.h>

enum { STACK_REACH_BYTES = 1 << 20 };

struct trace {
    GArray *touches;
    uint64_t stack, program_start, program_end; /* 0 until the subject begins */
    bool paused;
};

static bool is_of_interest(const struct trace *trace, uint64_t address)
{
    bool in_stack = address - (trace->stack - STACK_REACH_BYTES) < 2 * STACK_REACH_BYTES;
    bool in_program = address >= trace->program_start && address < trace->program_end;
    return trace->stack && !trace->paused && !in_stack && !in_program;
}

/* Lackey prints " L 04a3c040,8" for a load, S for a store, and M for both. */
static void take_line(const char *line, void *context)
{
    struct trace *trace = context;
    if (line[0] == ' ' && line[1] && strchr("LSM", line[1]) && line[2] == ' ') {
        uint64_t address = g_ascii_strtoull(line + 3, NULL, 16);
        uint64_t cache_line = address / TOUCH_LINE_BYTES;
        if (is_of_interest(trace, address) && trace->touches->len <= MAX_TOUCHES)
            g_array_append_val(trace->touches, cache_line);
    } else if (line[0] == 'I') {
        return; /* an instruction, as most lines are */
    } else if (g_str_has_suffix(line, SUBJECT_PAUSES_LINE)) {
        trace->paused = true;
    } else if (g_str_has_suffix(line, SUBJECT_RESUMES_LINE)) {
        trace->paused = false;
    } else if (g_str_has_prefix(line, SUBJECT_BEGINS_LINE)) {
        char *rest;
        trace->stack = g_ascii_strtoull(line + strlen(SUBJECT_BEGINS_LINE), &rest, 16);
        trace->program_start = g_ascii_strtoull(rest, &rest, 16);
        trace->program_end = g_ascii_strtoull(rest, &rest, 16);
    }
}

GArray *trace_touches(struct subject subject, GError **error)
{
    g_autoptr(GArray) touches = g_array_new(false, false, sizeof(uint64_t));
    struct trace trace = {.touches = touches};
    subject.traced = true;
    if (!valgrind_run("--tool=lackey --trace-mem=yes --basic-counts=no", &subject, take_line,
                      &trace, error))
        return NULL;
    if (touches->len <= MAX_TOUCHES)
        return g_steal_pointer(&touches);
    fail_with(error, "%s touches memory more than %d times; trace a smaller size", subject.spec,
              MAX_TOUCHES);
    return NULL;
}

static int compare_lines(const void *one, const void *other)
{
    uint64_t a = *(const uint64_t *)one, b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

/* Sorts `lines`, moves one of each to the front, and returns their number. */
static size_t keep_distinct(uint64_t *lines, size_t count)
{
    qsort(lines, count, sizeof *lines, compare_lines);
    size_t kept = 1;
    for (size_t i = 1; i < count; i++)
        if (lines[i] != lines[kept - 1])
            lines[kept++] = lines[i];
    return kept;
}

struct touch_map map_touches(const uint64_t *touches, size_t count)
{
    struct touch_map map = {0};
    if (!count)
        return map;
    g_autofree uint64_t *lines = g_memdup2(touches, count * sizeof *touches);
    map.lines = keep_distinct(lines, count);
    for (size_t i = 0; i < count; i++) {
        const uint64_t *line = bsearch(&touches[i], lines, map.lines, sizeof *lines, compare_lines);
        size_t rank = (size_t)(line - lines);
        /* With fewer lines than rows, each line fills several. */
        size_t row = rank * TOUCH_MAP_ROWS / map.lines;
        do
            map.touched[row++][i * TOUCH_MAP_COLUMNS / count] = true;
        while (row < (rank + 1) * TOUCH_MAP_ROWS / map.lines);
    }
    return map;
}
