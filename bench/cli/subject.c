/* What `profile` runs under Valgrind: subject SPEC SIZE SEED [PLUGIN]. See measure/valgrind.h. */
#include "cli/arguments.h"
#include "measure/allocator.h"
#include "measure/catalogue.h"
#include "measure/environment.h"
#include "measure/plugins.h"
#include "measure/valgrind.h"

#include <unistd.h>

/* The linker's names for the ends of the program. */
extern const char __executable_start[], end[]; /* NOLINT(*-reserved-identifier,cert-dcl*) */

/* Valgrind finds it by name. It is exported, so that stripping the program leaves the name. */
void subject_begins(void);
__attribute__((noinline)) void subject_begins(void)
{
    __asm__ volatile("" ::: "memory");
}

static enum exit_status run(int argc, char **argv)
{
    struct maze_error error;
    if (argc != 4 && argc != 5)
        refuse("'subject' is for 'mazebench profile' to run");
    if (argv[4] && plugins_load_tried(argv[4], &error))
        refuse("%s", error.message);
    struct grid_size size = parse_size(argv[2]);
    struct maze_request request = {parse_spec(argv[1], extra_generators()), size.width, size.height,
                                   parse_seed(argv[3])};
    struct maze_env env = make_environment(1, parse_simd_cap());
    env.allocator = allocator_open(true);

    /* What the allocator and the libraries set up on first use is no part of a generation. */
    struct maze_request one_cell = {request.spec, 1, 1, request.seed};
    maze_free(maze_generate(&one_cell, &env, NULL));

    printf("\n" SUBJECT_BEGINS_LINE " %p %p %p\n", (void *)&env, (const void *)__executable_start,
           (const void *)end);
    fflush(stdout);
    subject_begins();
    if (!maze_generate(&request, &env, &error))
        refuse("%s", error.message);
    _exit(EXIT_DONE);
}

const struct command subject_command = {.name = "subject", .run = run};
