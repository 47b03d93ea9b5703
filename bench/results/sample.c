#include "results/sample.h"

#include <math.h>

struct sample blank_sample(void)
{
    struct sample sample = {.threads = 1, .batch = 1, .status = SAMPLE_SKIPPED};
    for (int measure = 0; measure < MEASURES; measure++)
        sample.measures[measure] = NAN;
    return sample;
}

const char *status_name(enum sample_status status)
{
    static const char *const names[SAMPLE_STATUSES] = {
        [SAMPLE_SKIPPED] = "skipped",
        [SAMPLE_OK] = "ok",
        [SAMPLE_TIMEOUT] = "timeout",
        [SAMPLE_OUT_OF_MEMORY] = "out_of_memory",
        [SAMPLE_STACK_OVERFLOW] = "stack_overflow",
        [SAMPLE_CRASHED] = "crashed",
        [SAMPLE_INVALID] = "invalid",
    };
    return names[status];
}

const char *measure_name(enum measure measure)
{
    static const char *const names[MEASURES] = {
#define MEASURE(id, column, decimals) column,
#include "results/measures.def"
#undef MEASURE
    };
    return names[measure];
}

int measure_decimals(enum measure measure)
{
    static const int counts[MEASURES] = {
#define MEASURE(id, column, decimals) decimals,
#include "results/measures.def"
#undef MEASURE
    };
    return counts[measure];
}
