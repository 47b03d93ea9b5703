/* Other programs must see in each picture what the text shows. */
#include "support/patterns.h"
#include "support/program.h"
#include "support/tools.h"

#include <maze/write.h>

static void netpbm_reads_the_tiles_from_pbm_and_png(void **state)
{
    (void)state;
    need_tool("pngtopnm");
    shell_ok(
        "gen() { mazebench gen -g dungeon -s 67x45 --seed 1 \"$@\"; }; "
        "gen -o a.pbm && gen --style walls --cell-size 1 -f png | pngtopnm | cmp - a.pbm && "
        "cmp <(pnmtoplainpnm a.pbm | tail -n +3 | tr -d ' \\n') <(gen | tr -d '\\n' | tr '# ' 10)");
}

static void imagemagick_reads_every_kind_of_png(void **state)
{
    (void)state;
    need_tool("identify");
    assert_string_equal(
        shell_ok("gen() { mazebench gen -s 35x20 --seed 1 \"$@\"; }; gen -g prim -o a.pbm; "
                 "gen -g prim -o b.png; gen -g prim --solution -o c.png; "
                 "gen -g prim -s 9x1 --style distance --cell-size 1 -o d.png; "
                 "identify -regard-warnings -format '%%w %%h %%k\\n' a.pbm b.png c.png d.png"),
        "71 41 2\n1032 612 2\n1032 612 5\n19 3 10\n");
}

/* A legend, below the maze, is cut off. */
static void assert_svg_shows_the_png(void)
{
    shell_ok("pngtopnm a.png | ppmtoppm >a.ppm && read -r w h < <(sed -n 2p a.ppm) && "
             "rsvg-convert a.svg | pngtopnm | pamcut 0 0 $w $h | ppmtoppm | cmp - a.ppm");
}

static void librsvg_draws_the_pixels_of_the_png(void **state)
{
    (void)state;
    need_tool("rsvg-convert");
    need_tool("pngtopnm");
    static const char *const cases[] = {
        "-g wilson -s 35",
        "-g wilson -s 97x64 --entrances --cell-size 5 --wall-size 3",
        "-g wilson -s 1x1",
        "-g kruskal -s 33x7 --style distance --entrances",
        "-g dungeon -s 90x70",
        "-g dungeon -s 40 --style distance",
        "-g bsp:min-room=1:doors=touching -s 20 --style walls",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        shell_ok("for f in png svg; do mazebench gen --seed 2 %s -o a.$f; done", cases[i]);
        assert_svg_shows_the_png();
    }
}

static void save(const struct maze *maze, struct maze_picture picture, const char *name)
{
    FILE *file = fopen(name, "w");
    picture.format = maze_find_format(name + 2, NULL);
    assert_int_equal(maze_write(maze, &picture, file, NULL, NULL), MAZE_OK);
    fclose(file);
}

/* A loop has no marks, whose shapes differ between the two formats. */
static void librsvg_agrees_on_loops_lone_posts_solid_cells_and_tiles(void **state)
{
    (void)state;
    need_tool("rsvg-convert");
    need_tool("pngtopnm");
    static const enum maze_direction moves[] = {MAZE_EAST, MAZE_EAST, MAZE_EAST, MAZE_SOUTH,
                                                MAZE_WEST, MAZE_WEST, MAZE_WEST, MAZE_NORTH};
    struct maze_path loop = {{1, 1}, {1, 1}, 9, (uint8_t[2]){0}};
    for (unsigned i = 0; i < 8; i++)
        maze_path_set_move(&loop, i, moves[i]);
    for (unsigned kind = 0; kind < 3; kind++) {
        struct maze *maze = scattered_maze(70, 9, 75, kind ? 20 : 0, kind);
        struct maze_picture picture = {.cell_size = 7, .as_tiles = kind == 2, .path = &loop};
        save(maze, picture, "a.png");
        save(maze, picture, "a.svg");
        maze_free(maze);
        assert_svg_shows_the_png();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(netpbm_reads_the_tiles_from_pbm_and_png),
        program_test(imagemagick_reads_every_kind_of_png),
        program_test(librsvg_draws_the_pixels_of_the_png),
        program_test(librsvg_agrees_on_loops_lone_posts_solid_cells_and_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
