#include "results/numbers.h"

#include <math.h>
#include <string.h>

void append_number(GString *text, double value, int decimals)
{
    if (!isfinite(value)) {
        g_string_append(text, "NaN");
    } else if (value == floor(value) && fabs(value) < 1e18) {
        g_string_append_printf(text, "%lld", (long long)value);
    } else {
        g_string_append_printf(text, "%.*f", decimals, value);
    }
}

static bool means_no_value(const char *text)
{
    static const char *const spellings[] = {"NaN", "", "NA", "N/A", "#N/A", "#NUM!", "null"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (g_ascii_strcasecmp(text, spellings[i]) == 0)
            return true;
    return false;
}

/* Whether the mark after the first `digits` characters could separate thousands, as in 12,345. */
static bool could_be_grouped(const char *text, size_t digits)
{
    return digits >= 1 && digits <= 3 && *text != '0' && text[digits] &&
           strchr(".,", text[digits]) && strspn(text + digits + 1, "0123456789") == 3 &&
           !strpbrk(text, "eE");
}

const char *parse_number(const char *text, bool decimal_comma, double *value)
{
    /* Nearly every field is a whole number, and strtod would take most of the reading time. */
    size_t digits = 0;
    for (*value = 0; g_ascii_isdigit(text[digits]); digits++)
        *value = *value * 10 + (text[digits] - '0');
    if (digits > 0 && digits <= 15 && !text[digits])
        return NULL;

    *value = NAN;
    if (digits == 0 && means_no_value(text))
        return NULL;
    if (could_be_grouped(text, digits) && (decimal_comma || text[digits] == ','))
        return "may hold a thousands separator; save the numbers without them";

    char copy[64], *rest;
    if (g_strlcpy(copy, text, sizeof copy) >= sizeof copy)
        return "is not a number";
    *value = g_ascii_strtod(g_strdelimit(copy, ",", '.'), &rest);
    return *rest || !isfinite(*value) ? "is not a number" : NULL;
}
