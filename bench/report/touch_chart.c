#include "report/touch_chart.h"
#include "report/gnuplot.h"
#include "text/units.h"

enum { CLOSE_VIEW_PARTS = 20 };

/* The close view is late, where a generator has finished setting up its grid. */
struct touch_views *view_touches(const char *spec, const GArray *touches)
{
    const uint64_t *all = (const void *)touches->data;
    size_t count = touches->len;
    struct touch_views *views = g_new0(struct touch_views, 1);
    views->spec = spec;
    if (count > 0) {
        views->whole = map_touches(all, count);
        views->close = map_touches(all + count * 4 / 5, count / CLOSE_VIEW_PARTS);
    }
    return views;
}

/* A data block that holds the map, and a variable with its title. */
static void add_panel(GString *data, unsigned number, const char *title,
                      const struct touch_map *map)
{
    g_string_append_printf(data, "titles[%u] = '%s: %s cache lines'\n$panel%u << END\n", number,
                           title, human((double)map->lines, UNIT_COUNT).text, number);
    for (int row = 0; row < TOUCH_MAP_ROWS; row++)
        for (int column = 0; column < TOUCH_MAP_COLUMNS; column++)
            g_string_append_printf(data, "%d%c", map->touched[row][column],
                                   column + 1 < TOUCH_MAP_COLUMNS ? ' ' : '\n');
    g_string_append(data, "END\n");
}

bool write_touch_chart(const GPtrArray *views, struct grid_size size, const char *folder,
                       GError **error)
{
    g_autoptr(GString) data = g_string_new(NULL);
    g_string_printf(data, "size = '%s'\nrows = %u\narray titles[2 * rows]\n",
                    human_size(size.width, size.height).text, views->len);
    for (unsigned i = 0; i < views->len; i++) {
        const struct touch_views *row = views->pdata[i];
        add_panel(data, 2 * i + 1, row->spec, &row->whole);
        add_panel(data, 2 * i + 2, "a twentieth of it, near the end", &row->close);
    }
    return gnuplot_chart(folder, "touches", data->str, error);
}
