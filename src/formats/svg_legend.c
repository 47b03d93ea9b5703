#include "formats/svg_legend.h"
#include "formats/svg_pen.h"

#include <maze/rooms.h>

struct legend {
    struct drawing *drawing;
    uint64_t top, unit;
};

/* `tenths` of a unit. */
static uint64_t length(const struct legend *legend, unsigned tenths)
{
    return legend->unit * tenths / 10;
}

static void draw_label(const struct legend *legend, unsigned left, const char *text)
{
    struct sink *sink = &legend->drawing->sink;
    sink_print(sink, "<text x=\"$\" y=\"$\">", length(legend, left),
               legend->top + length(legend, 19));
    sink_text(sink, text);
    sink_text(sink, "</text>\n");
}

static void draw_key(const struct legend *legend, unsigned left, enum ink ink, const char *text)
{
    struct sink *sink = &legend->drawing->sink;
    sink_print(sink, "<rect x=\"$\" y=\"$\" width=\"$\" height=\"$\" stroke=\"#000000\"",
               length(legend, left), legend->top + length(legend, 8), length(legend, 14),
               length(legend, 14));
    svg_colour(legend->drawing, "fill", ink);
    sink_text(sink, "/>\n");
    draw_label(legend, left + 18, text);
}

void svg_legend(struct drawing *drawing, uint64_t top, uint64_t unit)
{
    static const char *const counts[MANY_DOORS + 1] = {"0", "1", "2", "3", "4", "5", "6", "7+"};
    const struct legend legend = {drawing, top, unit};
    sink_print(&drawing->sink,
               "<g id=\"legend\" font-family=\"sans-serif\" font-size=\"$\" stroke-width=\"2\">\n",
               unit);
    draw_label(&legend, 10, "Doors per room:");

    /* Only a lone room has no door. */
    unsigned left = 100;
    for (uint32_t doors = drawing->maze->rooms->room_count > 1; doors <= MANY_DOORS; doors++) {
        draw_key(&legend, left, room_ink(doors), counts[doors]);
        left += 38;
    }
    draw_key(&legend, left + 15, INK_DOOR, "door");
    sink_text(&drawing->sink, "</g>\n");
}
