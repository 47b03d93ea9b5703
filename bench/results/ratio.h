/* How one generator's time compares with another's, and what can be said of it. */
#ifndef BENCH_RESULTS_RATIO_H
#define BENCH_RESULTS_RATIO_H

#include "results/sample.h"
#include "results/statistics.h"

/* The `ok` samples of one generator at one size, in the order of `compare_rounds`. */
struct rounds {
    const struct sample *const *samples;
    size_t count;
};

/* Orders samples by round; 0 for two of the same round. */
int compare_rounds(const struct sample *a, const struct sample *b);

/* The time of `rounds` over that of `baseline`, from the rounds that both have. */
struct interval paired_ratio(struct rounds rounds, struct rounds baseline);

/* The same for samples from separate runs, which share no rounds. */
struct interval unpaired_ratio(struct rounds rounds, struct rounds baseline);

/* The time itself, in nanoseconds. */
struct interval typical_time(struct rounds rounds);

enum digests { DIGESTS_UNKNOWN, DIGESTS_AGREE, DIGESTS_DIFFER };

/* Whether the two made the same mazes in the rounds that they share, with the same seed. */
enum digests compare_digests(struct rounds a, struct rounds b);

enum verdict { VERDICT_UNSURE, VERDICT_SAME, VERDICT_FASTER, VERDICT_SLOWER, VERDICTS };

/* `same` if the interval lies within 2% of 1; else `faster` or `slower` if it leaves 1 out. */
enum verdict judge(struct interval ratio);

const char *verdict_name(enum verdict verdict);

#endif
