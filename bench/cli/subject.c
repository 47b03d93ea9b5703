/* What `profile` runs under Valgrind: subject count|trace SPEC SIZE SEED [PLUGIN]. See
 * measure/valgrind.h. */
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

static void say(const char *line)
{
    if (write(STDOUT_FILENO, line, strlen(line)) < 0)
        _exit(EXIT_REFUSED);
}

static void *allocate_aloud(void *context, size_t bytes, size_t alignment)
{
    const struct maze_allocator *real = context;
    say(SUBJECT_PAUSES_LINE);
    void *block = real->allocate(real->context, bytes, alignment);
    say(SUBJECT_RESUMES_LINE);
    return block;
}

static void release_aloud(void *context, void *block, size_t bytes)
{
    const struct maze_allocator *real = context;
    say(SUBJECT_PAUSES_LINE);
    real->release(real->context, block, bytes);
    say(SUBJECT_RESUMES_LINE);
}

static enum exit_status run(int argc, char **argv)
{
    enum { MODE = 1, SPEC, SIZE, SEED, PLUGIN };
    struct maze_error error;
    if (argc != PLUGIN && argc != PLUGIN + 1)
        refuse("'subject' is for 'mazebench profile' to run");
    if (argv[PLUGIN] && plugins_load_tried(argv[PLUGIN], &error))
        refuse("%s", error.message);
    struct grid_size size = parse_size(argv[SIZE]);
    struct maze_request request = {parse_spec(argv[SPEC], extra_generators()), size.width,
                                   size.height, parse_seed(argv[SEED])};
    struct maze_env env = make_environment(1, parse_simd_cap());
    struct maze_allocator allocator = allocator_open(true);
    bool traced = strcmp(argv[MODE], "trace") == 0;
    env.allocator =
        traced ? (struct maze_allocator){allocate_aloud, release_aloud, &allocator} : allocator;

    /* What the allocator and the libraries set up on first use is no part of a generation. The
     * generator itself has not been tried at any other size, and is left alone. */
    maze_free(maze_generate(&(struct maze_request){parse_spec("binary-tree", NULL), 1, 1, 0}, &env,
                            NULL));

    printf("\n" SUBJECT_BEGINS_LINE " %p %p %p\n", (void *)&env, (const void *)__executable_start,
           (const void *)end);
    fflush(stdout);
    subject_begins();
    if (!maze_generate(&request, &env, &error))
        refuse("%s", error.message);
    if (traced)
        say(SUBJECT_PAUSES_LINE);
    _exit(EXIT_DONE);
}

const struct command subject_command = {.name = "subject", .run = run};
