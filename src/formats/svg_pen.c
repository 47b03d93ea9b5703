#include "formats/svg_pen.h"
#include "formats/decimal.h"

enum { SHAPES_PER_ELEMENT = 2000, SHAPE_ROOM = 6 * DECIMAL_ROOM };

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

static void begin_element(struct pen *pen)
{
    struct sink *sink = &pen->drawing->sink;
    pen_lift(pen);
    sink_text(sink, "<path");
    svg_colour(pen->drawing, pen->stroke_width ? "stroke" : "fill", pen->ink);
    sink_print(sink, pen->stroke_width ? " stroke-width=\"$\" d=\"" : " d=\"", pen->stroke_width);
}

ALWAYS_INLINE char *put_term(char *out, char symbol, uint64_t number)
{
    *out = symbol;
    return put_decimal(out + 1, number);
}

/* Moves to the shape's first point, and returns where the rest of it goes. */
ALWAYS_INLINE char *begin_shape(struct pen *pen, uint64_t x, uint64_t y)
{
    if (UNLIKELY(pen->shapes == 0 || pen->shapes == SHAPES_PER_ELEMENT))
        begin_element(pen);
    pen->shapes++;
    return put_term(put_term(sink_room(&pen->drawing->sink, SHAPE_ROOM), 'M', x), ' ', y);
}

/* Square caps would lengthen it too, but librsvg leaves them off a stroke of no length. */
void pen_stroke(struct pen *pen, uint32_t left, uint32_t top, uint32_t right, uint32_t bottom)
{
    struct drawing *drawing = pen->drawing;
    uint64_t x = svg_middle(drawing, left), y = svg_middle(drawing, top);
    uint64_t overhang = pen->stroke_width / 2;
    bool across = top == bottom;
    uint64_t middle = across ? x : y, start = middle - MIN(middle, overhang);
    uint64_t end = svg_middle(drawing, across ? right : bottom) + overhang;
    char *out = begin_shape(pen, across ? start : x, across ? y : start);
    drawing->sink.next = put_term(out, across ? 'h' : 'v', end - start);
}

void pen_fill(struct pen *pen, uint32_t left, uint32_t top, uint32_t columns, uint32_t rows)
{
    struct drawing *drawing = pen->drawing;
    uint64_t x = svg_edge(drawing, left), y = svg_edge(drawing, top);
    uint64_t width = svg_edge(drawing, left + columns) - x;
    uint64_t height = svg_edge(drawing, top + rows) - y;
    char *out = put_term(put_term(begin_shape(pen, x, y), 'h', width), 'v', height);
    *out++ = 'h';
    out = put_term(out, '-', width);
    *out++ = 'z';
    drawing->sink.next = out;
}
