#include "text/units.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static struct short_text fixed(double value, int decimals, const char *suffix)
{
    struct short_text result;
    snprintf(result.text, sizeof result.text, "%.*f%s", decimals, value, suffix);
    return result;
}

static struct short_text three_digits(double value, const char *suffix)
{
    /* The factor counts 9.996 as the 10.0 that it rounds to. */
    int decimals = value == 0 ? 0 : 2 - (int)floor(log10(fabs(value) / 0.9995));
    return fixed(value, CLAMP(decimals, 0, 6), suffix);
}

static struct short_text scaled(double value, double step, const char *const *suffixes)
{
    for (; suffixes[1] && fabs(value) >= step - 0.5; suffixes++)
        value /= step;
    return three_digits(value, *suffixes);
}

static struct short_text whole(double value, const char *suffix)
{
    struct short_text digits, result;
    int length = snprintf(digits.text, sizeof digits.text, "%.0f", CLAMP(value, 0, 1e20));
    char *out = result.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits.text[i];
    }
    g_stpcpy(out, suffix);
    return result;
}

struct short_text human(double value, enum unit unit)
{
    static const char *const times[] = {" ns", " us", " ms", " s", NULL};
    static const char *const bytes[] = {" B", " KiB", " MiB", " GiB", " TiB", NULL};
    if (!isfinite(value))
        return (struct short_text){"-"};
    switch (unit) {
    case UNIT_COUNT:
        return whole(value, "");
    case UNIT_NANOSECONDS:
        return scaled(value, 1000, times);
    case UNIT_BYTES:
        return value < 1000 ? whole(value, *bytes) : scaled(value / 1024, 1024, bytes + 1);
    case UNIT_SHARE:
        return three_digits(100 * value, "%");
    case UNIT_PERCENT:
        return fixed(100 * value, 0, "%");
    case UNIT_RATIO:
        return value >= 0.1 && value < 10 ? fixed(value, 3, "") : three_digits(value, "");
    default:
        return three_digits(value, "");
    }
}

struct short_text human_size(uint32_t width, uint32_t height)
{
    struct short_text result;
    snprintf(result.text, sizeof result.text, "%ux%u", width, height);
    return result;
}
