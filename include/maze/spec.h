/* Naming a generator and its options: `name[:option=value]...` */
#ifndef MAZE_SPEC_H
#define MAZE_SPEC_H

#include <maze/error.h>

MAZE_BEGIN_API

#define MAZE_MAX_OPTIONS 16
#define MAZE_MAX_SIDE UINT32_C(1000000000)
#define MAZE_MAX_CELLS UINT64_C(1000000000000)

struct maze_generator;

struct maze_spec {
    const struct maze_generator *generator;
    uint64_t options[MAZE_MAX_OPTIONS]; /* in the order of the generator's option table */
};

/* Within a release, a request fixes the maze on every machine and with any `maze_env`. */
struct maze_request {
    struct maze_spec spec;
    uint32_t width, height;
    uint64_t seed;
};

/* The built-in generators, ended by NULL. */
const struct maze_generator *const *maze_generators(void);

/* Looks `name` up among the built-in generators, then in `extras`: the caller's own, ended by
 * NULL, or NULL for none. Returns NULL if there is no such generator. */
const struct maze_generator *maze_find_generator(const char *name,
                                                 const struct maze_generator *const *extras);

/* Parses `text` and fills in the options that it leaves out. `extras` is as above. Fails with
 * MAZE_BAD_ARGUMENT and a message that lists the valid choices. */
enum maze_status maze_parse_spec(const char *text, const struct maze_generator *const *extras,
                                 struct maze_spec *spec, struct maze_error *error);

/* Reads all of `text` as decimal digits. Returns false on anything else, and on overflow. */
bool maze_parse_count(const char *text, uint64_t *count);

/* The same, with an optional K, M, G or T (powers of 1024, either case) at the end. */
bool maze_parse_bytes(const char *text, uint64_t *bytes);

/* Fails with MAZE_BAD_ARGUMENT unless both sides are from 1 to MAZE_MAX_SIDE, and their product
 * is at most MAZE_MAX_CELLS. */
enum maze_status maze_check_size(uint64_t width, uint64_t height, struct maze_error *error);

/* The heap and call stack, in bytes, that `maze_generate` is expected to touch. */
uint64_t maze_estimate_memory(const struct maze_request *request);

MAZE_END_API

#endif
