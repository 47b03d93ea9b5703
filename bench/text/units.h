/* Numbers as people read them. */
#ifndef BENCH_TEXT_UNITS_H
#define BENCH_TEXT_UNITS_H

#include <stdint.h>

enum unit {
    UNIT_NUMBER,      /* 0.0123, 12.3, 12345 */
    UNIT_COUNT,       /* 7, 12,345 */
    UNIT_NANOSECONDS, /* 12.3 ms */
    UNIT_BYTES,       /* 1.50 MiB */
    UNIT_SHARE,       /* 12.3% for 0.123 */
    UNIT_PERCENT,     /* 12% for 0.123 */
    UNIT_RATIO,       /* 1.004, 12.3: near 1 the third decimal can decide a verdict */
};

/* Returned by value, so that `human(...).text` can be passed to printf. */
struct short_text {
    char text[48];
};

/* Three significant digits or more; "-" for NaN. */
struct short_text human(double value, enum unit unit);

/* As `-s` takes it: "1024x768". */
struct short_text human_size(uint32_t width, uint32_t height);

#endif
