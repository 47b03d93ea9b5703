/* The verdict in words. Free each result with g_free. */
#ifndef BENCH_REPORT_HEADLINE_H
#define BENCH_REPORT_HEADLINE_H

#include "results/summary.h"

/* Who is fastest and by how much, claiming no more than the intervals show. */
char *headline(const Summary *summary);

/* Which generators made the very same mazes, going by their digests; NULL if none did. */
char *same_mazes_sentence(const Summary *summary);

#endif
