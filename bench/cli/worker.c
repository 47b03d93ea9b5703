/* `mazebench worker ORDER` takes one sample for a driver, and `mazebench worker build` tells one
 * which build this is. Neither is for users. */
#include "measure/worker.h"
#include "cli/arguments.h"
#include "measure/catalogue.h"
#include "measure/plugins.h"
#include "measure/provenance.h"

#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

static enum exit_status print_build(void)
{
    g_autoptr(json_t) build = describe_build(parse_simd_cap());
    return json_dumpf(build, stdout, 0) == 0 ? EXIT_DONE : EXIT_REFUSED;
}

static enum exit_status work(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "build") == 0)
        return print_build();
    struct order order;
    g_autoptr(json_t) strings = argc == 2 ? decode_order(argv[1], &order) : NULL;
    struct channel *channel = strings ? channel_attach(CHANNEL_DESCRIPTOR) : NULL;
    if (!channel)
        refuse("only mazebench itself starts a worker; see 'mazebench run --help'");
    close(CHANNEL_DESCRIPTOR);
    prctl(PR_SET_NAME, "mazebench");
    dup2(STDERR_FILENO, STDOUT_FILENO); /* a plug-in that prints must not spoil the table */

    struct maze_spec spec;
    struct maze_error error;
    if ((order.plugin && plugins_load_tried(order.plugin, &error)) ||
        maze_parse_spec(order.spec, extra_generators(), &spec, &error)) {
        g_strlcpy(channel->cause, error.message, sizeof channel->cause);
        return EXIT_REFUSED;
    }
    carry_out(&order, &spec, channel);
    /* Whatever a plug-in left behind, such as a leak or an exit handler, is of no more interest. */
    fflush(stdout);
    _exit(EXIT_DONE);
}

const struct command worker_command = {.name = "worker", .run = work};
