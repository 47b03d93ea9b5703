/* A plug-in that goes wrong as it loads, in the way that $FAULT names. */
#include <maze/plugin.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze)
{
    (void)request;
    return maze_use_bitmap(job, maze) ? MAZE_OK : MAZE_OUT_OF_MEMORY;
}

static struct maze_generator first = {MAZE_ABI_VERSION, .name = "first", .summary = "walls",
                                      .generate = generate};
static struct maze_generator second = {MAZE_ABI_VERSION, .name = "second", .summary = "walls",
                                       .generate = generate};

const struct maze_generator *const maze_plugin_generators[] = {&first, &second, NULL};

__attribute__((constructor)) static void go_wrong(void)
{
    const char *fault = getenv("FAULT");
    puts("loading");
    if (!fault)
        return;
    if (strncmp(fault, "name=", 5) == 0)
        second.name = fault + 5;
    if (strcmp(fault, "abi") == 0)
        second.abi_version++;
    if (strcmp(fault, "abort") == 0)
        abort();
    if (strcmp(fault, "exit") == 0)
        exit(0);
}
