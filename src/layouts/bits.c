/* Two bits a cell, row after row: a plane of passages east and a plane of passages south. Which
 * cells are visited follows from them; see bit_window.h.
 *
 * A walk without a stack adds a plane of the cells that it has left for good. The way back is then
 * the one passage that leads to a cell not among them. */
#include "layouts/bit_window.h"
#include "layouts/byte_cells.h"

/* An empty row follows each plane, and reading a word may pass the last by a little. */
static struct planes planes_for(uint32_t width, uint32_t height, enum walk_stack stack)
{
    uint64_t stride = spread_width(width), plane = stride * (height + 1);
    uint64_t east = MARGIN, south = east + plane, finished = south + plane;
    return (struct planes){
        .stride = stride,
        .passage = {south - stride, east, south, east - 1},
        .finished = {finished - stride, finished + 1, finished + stride, finished - 1},
        .self_finished = finished,
        .end = finished + (stack == STACK_NONE ? plane : 0) + 2 * 64,
        .width = width,
        .height = height,
    };
}

ALWAYS_INLINE void set_bit(const struct planes *planes, uint64_t bit)
{
    planes->bits[bit / 8] |= (uint8_t)(1 << bit % 8);
}

ALWAYS_INLINE unsigned get_bit(const struct planes *planes, uint64_t bit)
{
    return planes->bits[bit / 8] >> bit % 8 & 1;
}

ALWAYS_INLINE cell_id neighbour(const void *window, cell_id cell, enum maze_direction direction)
{
    return row_major_neighbour(&((const struct window *)window)->steps, cell, direction);
}

ALWAYS_INLINE const uint8_t *flag(void *window, cell_id cell)
{
    window_follow(window, cell);
    return window_flag(window, cell);
}

ALWAYS_INLINE ptrdiff_t flag_offset(const void *window, enum maze_direction direction)
{
    (void)window;
    return (ptrdiff_t)row_steps_for(PITCH).towards[direction];
}

ALWAYS_INLINE void enter(void *grid, cell_id cell, enum maze_direction back)
{
    struct window *window = grid;
    uint8_t *own_flag = window_flag(window, cell);
    set_bit(&window->planes, window_place(window, cell) + window->planes.passage[back]);
    *own_flag = entered_byte(back);
}

ALWAYS_INLINE unsigned leads_back(const struct planes *planes, uint64_t place,
                                  enum maze_direction direction)
{
    return get_bit(planes, place + planes->passage[direction]) &
           ~get_bit(planes, place + planes->finished[direction]);
}

/* A cell's flag knows the way back too, until the window moves. */
ALWAYS_INLINE enum maze_direction way_back(void *window, cell_id cell)
{
    const struct planes *planes = &((struct window *)window)->planes;
    uint64_t place = window_place(window, cell);
    uint8_t own_flag = *window_flag(window, cell);
    unsigned back = own_flag > 1 ? way_back_in(own_flag)
                                 : MAZE_EAST * leads_back(planes, place, MAZE_EAST) +
                                       MAZE_SOUTH * leads_back(planes, place, MAZE_SOUTH) +
                                       MAZE_WEST * leads_back(planes, place, MAZE_WEST);
    set_bit(planes, place + planes->self_finished);
    return back;
}

static const struct grid_ops ops = {
    .neighbour = neighbour,
    .has_flags = true,
    .flag = flag,
    .flag_offset = flag_offset,
    .enter = enter,
    .way_back = way_back,
};

DEEPLY_RECURSIVE static struct recursion *visit(struct recursion *recursion, struct step step)
{
    return visit_cell(&ops, visit, recursion, step);
}

ALWAYS_INLINE uint64_t word_from(const uint8_t *bits, uint64_t first)
{
    return bits_from(bits, first) | bits_from(bits, first + 32) << 32;
}

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    const struct planes *planes = storage;
    size_t words = maze_row_words(planes->width);
    for (size_t word = 0; word < words; word++) {
        uint64_t place = y * planes->stride + word * 64;
        uint64_t mask = word + 1 < words ? UINT64_MAX : maze_last_word_mask(planes->width);
        row->east[word] = word_from(planes->bits, place + planes->passage[MAZE_EAST]) & mask;
        row->south[word] = word_from(planes->bits, place + planes->passage[MAZE_SOUTH]) & mask;
    }
    return MAZE_OK;
}

static struct footprint footprint(uint32_t width, uint32_t height, enum walk_stack stack)
{
    return (struct footprint){planes_for(width, height, stack).end / CHAR_BIT,
                              height * window_row_step(width) > UINT32_MAX};
}

static enum maze_status carve(struct walk *walk)
{
    uint32_t width = walk->maze->width, height = walk->maze->height;
    struct planes *planes = maze_alloc_kept(walk->job, 1, sizeof *planes);
    uint8_t *bits = maze_alloc_kept(walk->job, footprint(width, height, walk->stack).bytes, 1);
    if (!planes || !bits)
        return MAZE_OUT_OF_MEMORY;
    *planes = planes_for(width, height, walk->stack);
    planes->bits = bits;

    struct window window;
    window_begin(&window, planes);
    walk->start = 0;
    walk->maze->source = (struct maze_source){.read_row = read_row, .storage = planes};
    return walk_grid(&ops, visit, &window, &window, walk);
}

const struct layout bits_layout = {.footprint = footprint, .carve = carve};
