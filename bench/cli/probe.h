/* What `limit` and `profile` share: common options, the care of a folder, and one verified run. */
#ifndef BENCH_CLI_PROBE_H
#define BENCH_CLI_PROBE_H

#include "cli/arguments.h"
#include "measure/sampler.h"
#include "report/table.h"

struct probe {
    const char *generators, *folder; /* NULL if left out */
    uint64_t seed;
    struct conditions conditions;
    enum table_style style;
    struct maze_progress progress; /* optional; is told `share` while a sample is taken */
    double share;
    bool found_fault; /* a generator crashed, or made an invalid maze */
};

/* A child parser for a `struct probe`: --seed, --timeout, --plugin and --markdown. */
extern const struct argp probe_argp;

/* For the keys that a command's own parser leaves: -g and -o, which each command describes in its
 * own words, and argp's own. */
error_t parse_probe_option(int key, char *text, struct argp_state *state, struct probe *probe);

/* Makes `folder` if need be. Refuses if it cannot be written, or already holds `file`. */
void claim_folder(const char *folder, const char *file);

/* The file that the spec's generator was loaded from, or NULL. */
const char *plugin_for(const char *spec);

/* Makes and verifies one maze in a worker. Says why if that fails, unless the status is `expected`.
 */
struct sample probe_sample(struct probe *probe, const char *spec, struct grid_size size,
                           uint64_t seed, enum sample_status expected);

#endif
