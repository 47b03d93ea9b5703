#include "formats/svg_pen.h"
#include "core/compiler.h"

enum { SHAPES_PER_ELEMENT = 2000 };

void svg_colour(struct drawing *drawing, const char *attribute, enum ink ink)
{
    struct colour colour = ink_colour(ink, drawing->picture.style);
    char text[32];
    snprintf(text, sizeof text, " %s=\"#%02x%02x%02x\"", attribute, colour.red, colour.green,
             colour.blue);
    sink_text(&drawing->sink, text);
}

void pen_lift(struct pen *pen)
{
    if (pen->shapes)
        sink_text(&pen->drawing->sink, "\"/>\n");
    pen->shapes = 0;
}

static struct sink *begin_shape(struct pen *pen)
{
    struct sink *sink = &pen->drawing->sink;
    if (pen->shapes == SHAPES_PER_ELEMENT)
        pen_lift(pen);
    if (pen->shapes++ == 0) {
        sink_text(sink, "<path");
        svg_colour(pen->drawing, pen->stroke_width ? "stroke" : "fill", pen->ink);
        sink_print(sink, pen->stroke_width ? " stroke-width=\"$\" d=\"" : " d=\"",
                   pen->stroke_width);
    }
    return sink;
}

/* Square caps would lengthen it too, but librsvg leaves them off a stroke of no length. */
void pen_stroke(struct pen *pen, uint32_t left, uint32_t top, uint32_t right, uint32_t bottom)
{
    const struct drawing *drawing = pen->drawing;
    uint64_t x = svg_middle(drawing, left), y = svg_middle(drawing, top);
    uint64_t overhang = pen->stroke_width / 2;
    if (top == bottom) {
        x -= MIN(x, overhang);
        sink_print(begin_shape(pen), "M$ $h$", x, y, svg_middle(drawing, right) + overhang - x);
    } else {
        y -= MIN(y, overhang);
        sink_print(begin_shape(pen), "M$ $v$", x, y, svg_middle(drawing, bottom) + overhang - y);
    }
}

void pen_fill(struct pen *pen, uint32_t left, uint32_t top, uint32_t columns, uint32_t rows)
{
    const struct drawing *drawing = pen->drawing;
    uint64_t x = svg_edge(drawing, left), y = svg_edge(drawing, top);
    uint64_t width = svg_edge(drawing, left + columns) - x;
    sink_print(begin_shape(pen), "M$ $h$v$h-$z", x, y, width, svg_edge(drawing, top + rows) - y,
               width);
}
