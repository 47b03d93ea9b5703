/* The order in which a generator touches memory, from Valgrind's trace of each load and store. */
#ifndef BENCH_MEASURE_TOUCHES_H
#define BENCH_MEASURE_TOUCHES_H

#include "measure/valgrind.h"

enum { TOUCH_LINE_BYTES = 64, MAX_TOUCHES = 1 << 25 };

/* The number of each cache line that the generation touched, in order, as an array of uint64_t.
 * Local variables, the program's constant tables and the allocator's work are left out. Returns
 * NULL on failure, as when there are more than MAX_TOUCHES. */
GArray *trace_touches(struct subject subject, GError **error);

enum { TOUCH_MAP_COLUMNS = 200, TOUCH_MAP_ROWS = 64 };

/* Time runs along the columns. The rows share out the lines that were touched, in the order of
 * their addresses, without the gaps between them. */
struct touch_map {
    size_t lines;
    bool touched[TOUCH_MAP_ROWS][TOUCH_MAP_COLUMNS];
};

struct touch_map map_touches(const uint64_t *touches, size_t count);

#endif
