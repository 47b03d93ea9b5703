#include "support/verdicts.h"

static void survey(const struct maze *maze, struct maze_verdict *verdict, uint64_t *digest,
                   struct maze_texture *texture)
{
    struct maze_error error;
    if (maze_survey(maze, NULL, verdict, digest, texture, &error))
        fail_msg("%s", error.message);
}

void check_valid_maze(const struct maze *maze, const char *file, int line)
{
    struct maze_verdict verdict = verdict_of(maze);
    if (verdict.valid)
        return;
    print_error("the %ux%u maze is invalid: %s\n", maze->width, maze->height, verdict.flaw);
    _fail(file, line);
}

struct maze_verdict verdict_of(const struct maze *maze)
{
    struct maze_verdict verdict;
    survey(maze, &verdict, NULL, NULL);
    return verdict;
}

uint64_t digest_of(const struct maze *maze)
{
    uint64_t digest;
    survey(maze, NULL, &digest, NULL);
    return digest;
}

struct maze_texture texture_of(const struct maze *maze)
{
    struct maze_texture texture;
    survey(maze, NULL, NULL, &texture);
    return texture;
}
