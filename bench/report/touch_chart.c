#include "report/touch_chart.h"
#include "measure/touches.h"
#include "report/gnuplot.h"
#include "report/units.h"

enum { CLOSE_VIEW_PARTS = 20 };

/* A data block that holds the map, and a variable with its title. */
static void add_panel(GString *panels, unsigned number, const char *title, const uint64_t *touches,
                      size_t count)
{
    struct touch_map map = map_touches(touches, count);
    g_string_append_printf(panels, "titles[%u] = '%s: %s cache lines'\n$panel%u << END\n", number,
                           title, human((double)map.lines, UNIT_COUNT).text, number);
    for (int row = 0; row < TOUCH_MAP_ROWS; row++)
        for (int column = 0; column < TOUCH_MAP_COLUMNS; column++)
            g_string_append_printf(panels, "%d%c", map.touched[row][column],
                                   column + 1 < TOUCH_MAP_COLUMNS ? ' ' : '\n');
    g_string_append(panels, "END\n");
}

void add_touches(struct touch_chart *chart, const char *spec, const GArray *touches)
{
    const uint64_t *all = (const void *)touches->data;
    add_panel(chart->panels, 2 * chart->rows + 1, spec, all, touches->len);
    add_panel(chart->panels, 2 * chart->rows + 2, "a twentieth of it, near the end",
              all + (size_t)touches->len * 4 / 5, touches->len / CLOSE_VIEW_PARTS);
    chart->rows++;
}

bool write_touch_chart(const struct touch_chart *chart, struct grid_size size, const char *folder,
                       GError **error)
{
    g_autofree char *data =
        g_strdup_printf("size = '%s'\nrows = %u\narray titles[2 * rows]\n%s",
                        human_size(size.width, size.height).text, chart->rows, chart->panels->str);
    return gnuplot_chart(folder, "touches", data, error);
}
