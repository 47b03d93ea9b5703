#include "cli/plugin_option.h"
#include "cli/command.h"
#include "measure/plugins.h"

enum { PLUGIN_KEY = 0x200 };

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    (void)state;
    if (key != PLUGIN_KEY)
        return ARGP_ERR_UNKNOWN;
    struct maze_error error;
    if (plugins_load(text, &error))
        refuse("%s", error.message);
    return 0;
}

static const struct argp_option options[] = {
    {"plugin", PLUGIN_KEY, "FILE", 0, "Load generators from a shared object; may be repeated", 0},
    {0},
};

const struct argp plugin_argp = {.options = options, .parser = parse_option};
