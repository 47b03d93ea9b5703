/* What makes a run's times suspect. */
#ifndef BENCH_RESULTS_DOUBTS_H
#define BENCH_RESULTS_DOUBTS_H

#include "results/study.h"

/* Adds a note for each of: a debug build, a busy machine, frequency scaling, runs from unlike
 * machines or builds, and samples that are missing or repeated. */
void note_doubts(Study *study);

#endif
