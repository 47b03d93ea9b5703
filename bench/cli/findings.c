#include "cli/findings.h"
#include "report/escape.h"

#include <glib.h>
#include <inttypes.h>

enum { JSON_KEY = 0x900 };

static error_t parse_json(int key, char *text, struct argp_state *state)
{
    (void)text;
    if (key != JSON_KEY)
        return ARGP_ERR_UNKNOWN;
    *(bool *)state->input = true;
    return 0;
}

const struct argp json_argp = {
    .options =
        (const struct argp_option[]){
            {"json", JSON_KEY, NULL, 0, "Print one JSON object for each file", 0}, {0}},
    .parser = parse_json};

enum maze_status survey_input(struct maze_input *input, struct findings *findings,
                              struct maze_texture *texture)
{
    const struct maze_file *file = input->file;
    *findings = (struct findings){0};
    enum maze_status status = maze_survey(
        file->maze, begin_stage(input, "checking"), &findings->verdict,
        file->model == MAZE_MODEL_CELLS ? &findings->digest : NULL, texture, &input->error);
    findings->perfect = findings->verdict.regions == 1 && findings->verdict.loops == 0;
    return status;
}

const char *unit_of(const struct maze_file *file)
{
    return file->model == MAZE_MODEL_CELLS ? "cell" : "tile";
}

char *describe_reading(const struct maze_file *file)
{
    g_autofree char *wall = file->wall ? g_strdup_printf("; %s is wall", file->wall) : g_strdup("");
    return g_strdup_printf("%" PRIu32 "x%" PRIu32 " %ss (%s%s)", file->maze->width,
                           file->maze->height, unit_of(file), file->format, wall);
}

char *describe_cell(const struct maze_file *file, struct maze_cell cell)
{
    char place[64];
    maze_file_place(file, cell, place, sizeof place);
    return g_strdup_printf("%s %" PRIu32 ",%" PRIu32 " (%s)", unit_of(file), cell.x, cell.y, place);
}

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

void print_findings(const struct maze_input *input, const struct findings *findings, FILE *out)
{
    const struct maze_file *file = input->file;
    const struct maze_verdict *verdict = &findings->verdict;
    g_autofree char *name = printable(input->path);
    g_autofree char *reading = describe_reading(file);
    fprintf(out, "%s: %s: %" PRIu64 " region%s, %" PRIu64 " loop%s\n  read as %s", name,
            findings->perfect ? "perfect" : "not perfect", verdict->regions,
            plural(verdict->regions), verdict->loops, plural(verdict->loops), reading);
    if (file->entrance_count)
        fprintf(out, ", %zu entrance%s", file->entrance_count, plural(file->entrance_count));
    if (file->model == MAZE_MODEL_CELLS)
        fprintf(out, ", digest %016" PRIx64, findings->digest);
    fputc('\n', out);
}

json_t *findings_as_json(const struct maze_input *input, const struct findings *findings)
{
    const struct maze_file *file = input->file;
    bool has_cells = file->model == MAZE_MODEL_CELLS;
    g_autofree char *name = g_utf8_make_valid(input->path, -1);
    g_autofree char *digest = g_strdup_printf("%016" PRIx64, findings->digest);
    return json_pack("{ss ss ss* ss sI sI sI sI sI sb ss*}", "file", name, "format", file->format,
                     "wall", file->wall, "model", has_cells ? "cells" : "tiles", "width",
                     (json_int_t)file->maze->width, "height", (json_int_t)file->maze->height,
                     "entrances", (json_int_t)file->entrance_count, "regions",
                     (json_int_t)findings->verdict.regions, "loops",
                     (json_int_t)findings->verdict.loops, "perfect", findings->perfect, "digest",
                     has_cells ? digest : NULL);
}

void print_json_line(json_t *object, FILE *out)
{
    if (!object)
        refuse("out of memory");
    json_dumpf(object, out, JSON_REAL_PRECISION(6));
    fputc('\n', out);
    json_decref(object);
}
