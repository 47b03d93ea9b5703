/* Prints a digest for each generator and a few sizes. Every build must print the same. */
#include <maze/generator.h>
#include <maze/verify.h>

#include <inttypes.h>
#include <stdio.h>

static bool print_digests(const char *spec)
{
    static const uint32_t sizes[][2] = {{1, 1}, {35, 35}, {1, 300}, {333, 2}, {517, 263}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        struct maze_error error;
        struct maze_verdict verdict;
        uint64_t digest;
        struct maze *maze = maze_create(spec, sizes[i][0], sizes[i][1], i, &error);
        bool checked = maze && !maze_survey(maze, NULL, &verdict, &digest, NULL, &error);
        maze_free(maze);
        if (!checked || !verdict.valid) {
            fprintf(stderr, "%s: %s\n", spec, checked ? verdict.flaw : error.message);
            return false;
        }
        printf("%s %" PRIu32 "x%" PRIu32 " %016" PRIx64 "\n", spec, sizes[i][0], sizes[i][1],
               digest);
    }
    return true;
}

int main(void)
{
    bool valid = true;
    for (const struct maze_generator *const *each = maze_generators(); *each; each++) {
        valid &= print_digests((*each)->name);
        for (const struct maze_option *option = (*each)->options; option && option->name; option++)
            for (const char *const *choice = option->choices; choice && *choice; choice++) {
                char spec[256];
                snprintf(spec, sizeof spec, "%s:%s=%s", (*each)->name, option->name, *choice);
                valid &= print_digests(spec);
            }
    }
    return !valid;
}
