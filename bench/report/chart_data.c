#include "report/chart_data.h"

#include "report/escape.h"

#include <math.h>

void append_text_element(GString *script, const char *name, size_t index, const char *text)
{
    g_autofree char *literal = gnuplot_string(text);
    g_string_append_printf(script, "%s[%zu] = %s\n", name, index, literal);
}

void append_data_row(GString *block, const struct result *result, figure *const *columns)
{
    for (int i = 0; i < CHART_COLUMNS; i++) {
        double value = result && columns[i] ? columns[i](result) : NAN;
        g_string_append_printf(block, isfinite(value) ? "%.7g" : "NaN", value);
        g_string_append_c(block, i + 1 < CHART_COLUMNS ? ' ' : '\n');
    }
}
