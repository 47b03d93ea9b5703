/* Two bits a cell, row after row: a plane of passages east and a plane of passages south.
 *
 * A cell is visited if any of its four passages is open, but asking that of four neighbours at
 * each step is slow. So it is worked out a word at a time, for a window of 64 by 64 cells around
 * the walk, and again when the walk nears the window's edge, every few hundred steps.
 *
 * A walk without a stack adds a plane of the cells that it has left for good. The way back is then
 * the one passage that leads to a cell not among them. */
#include "layouts/layout.h"

enum {
    WINDOW = 64,
    /* The walk keeps this far inside. The outer column lacks the passages from beyond it. */
    MARGIN = 2,
    INSIDE = WINDOW - 2 * MARGIN,
};

/* A cell's place is y * stride + x. Adding an offset gives its bit in one of the planes. */
struct planes {
    uint64_t *bits;
    uint64_t stride;
    uint64_t passage[4], finished[4]; /* offsets, for the way and the neighbour in a direction */
    uint64_t self_finished, end;
    uint32_t width, height;
    uint64_t window[WINDOW];
};

/* A `cell_id` is y << shift | x. */
struct grid {
    struct planes *planes;
    struct row_steps steps;
    unsigned shift;
    uint64_t x_mask;
    cell_id corner;        /* the top left of the window's inside */
    uint64_t corner_place; /* the same cell's place */
};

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

/* Leaves room to the right of a row, so that a window over the border does not wrap into cells. */
static unsigned shift_for(uint32_t width)
{
    return 64 - (unsigned)__builtin_clzll((uint64_t)width + WINDOW);
}

ALWAYS_INLINE uint64_t word_from(const uint64_t *bits, uint64_t first)
{
    const uint64_t *word = bits + first / 64;
    return word[0] >> first % 64 | word[1] << 1 << (63 - first % 64);
}

/* Fills the window for an inside that starts at cell (x, y). */
static void fill_window(struct planes *planes, uint64_t x, uint64_t y)
{
    uint64_t left = x - MARGIN, columns = planes->width - left;
    uint64_t beyond_border = (x < MARGIN ? (UINT64_C(1) << -left) - 1 : 0) |
                             (columns < WINDOW ? UINT64_MAX << columns : 0);
    uint64_t top = y ? y - 1 : 0, rows = MIN(y + INSIDE + 1, planes->height) - top;
    uint64_t *window = planes->window + (MARGIN + top - y);
    window[-1] = window[rows] = UINT64_MAX;

    const uint64_t *bits = planes->bits;
    uint64_t stride = planes->stride, place = top * stride + left;
    uint64_t to_east = planes->passage[MAZE_EAST], to_south = planes->passage[MAZE_SOUTH];
    uint64_t north = word_from(bits, place + planes->passage[MAZE_NORTH]);
    for (uint64_t row = 0; row < rows; row++, place += stride) {
        uint64_t east = word_from(bits, place + to_east), south = word_from(bits, place + to_south);
        window[row] = north | east | south | east << 1 | beyond_border;
        north = south;
    }
}

/* Where a cell lies, from the corner of the window's inside. */
struct spot {
    uint64_t x, y;
};

ALWAYS_INLINE struct spot spot_of(const struct grid *grid, cell_id cell)
{
    return (struct spot){(cell - grid->corner) & grid->x_mask,
                         (cell - grid->corner) >> grid->shift};
}

ALWAYS_INLINE uint64_t place_of(const struct grid *grid, struct spot spot)
{
    return grid->corner_place + spot.y * grid->planes->stride + spot.x;
}

ALWAYS_INLINE void centre_window(struct grid *grid, cell_id cell)
{
    uint64_t x = MAX(cell & grid->x_mask, INSIDE / 2) - INSIDE / 2;
    uint64_t y = MAX(cell >> grid->shift, INSIDE / 2) - INSIDE / 2;
    fill_window(grid->planes, x, y);
    grid->corner = y << grid->shift | x;
    grid->corner_place = y * grid->planes->stride + x;
}

ALWAYS_INLINE cell_id neighbour(const void *grid, cell_id cell, enum maze_direction direction)
{
    return row_major_neighbour(&((const struct grid *)grid)->steps, cell, direction);
}

ALWAYS_INLINE int64_t spread_bit(uint64_t word, unsigned bit)
{
    return (int64_t)(word << (63 - bit)) >> 63;
}

ALWAYS_INLINE struct visited look_around(void *storage, cell_id cell)
{
    struct grid *grid = storage;
    struct spot spot = spot_of(grid, cell);
    if (UNLIKELY(spot.x >= INSIDE) || UNLIKELY(spot.y >= INSIDE)) {
        centre_window(grid, cell);
        spot = spot_of(grid, cell);
    }
    const uint64_t *row = grid->planes->window + MARGIN + spot.y;
    return (struct visited){
        .north = spread_bit(row[-1] >> spot.x, MARGIN),
        .east = spread_bit(row[0] >> spot.x, MARGIN + 1),
        .south = spread_bit(row[1] >> spot.x, MARGIN),
        .west = spread_bit(row[0] >> spot.x, MARGIN - 1),
    };
}

ALWAYS_INLINE void enter(void *storage, cell_id cell, enum maze_direction back)
{
    const struct grid *grid = storage;
    struct planes *planes = grid->planes;
    struct spot spot = spot_of(grid, cell);
    uint64_t passage = place_of(grid, spot) + planes->passage[back];
    planes->window[MARGIN + spot.y] |= UINT64_C(1) << MARGIN << spot.x;
    maze_set_bit(planes->bits, passage);
}

ALWAYS_INLINE unsigned leads_back(const struct planes *planes, uint64_t place,
                                  enum maze_direction direction)
{
    return (unsigned)maze_bit(planes->bits, place + planes->passage[direction]) &
           ~(unsigned)maze_bit(planes->bits, place + planes->finished[direction]);
}

ALWAYS_INLINE enum maze_direction way_back(void *storage, cell_id cell)
{
    const struct grid *grid = storage;
    const struct planes *planes = grid->planes;
    uint64_t place = place_of(grid, spot_of(grid, cell));
    unsigned back = MAZE_EAST * leads_back(planes, place, MAZE_EAST) +
                    MAZE_SOUTH * leads_back(planes, place, MAZE_SOUTH) +
                    MAZE_WEST * leads_back(planes, place, MAZE_WEST);
    maze_set_bit(planes->bits, place + planes->self_finished);
    return back;
}

static const struct grid_ops ops = {
    .neighbour = neighbour,
    .look_around = look_around,
    .enter = enter,
    .way_back = way_back,
};

NOINLINE static struct recursion *visit(struct recursion *recursion, struct step step)
{
    return visit_cell(&ops, visit, recursion, step);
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
    return (struct footprint){planes_for(width, height, stack).end / 64 * sizeof(uint64_t),
                              (uint64_t)height << shift_for(width) > UINT32_MAX};
}

static enum maze_status carve(struct walk *walk)
{
    uint32_t width = walk->maze->width, height = walk->maze->height;
    struct planes *planes = maze_alloc_kept(walk->job, 1, sizeof *planes);
    uint64_t *bits = maze_alloc_kept(walk->job, footprint(width, height, walk->stack).bytes, 1);
    if (!planes || !bits)
        return MAZE_OUT_OF_MEMORY;
    *planes = planes_for(width, height, walk->stack);
    planes->bits = bits;
    fill_window(planes, 0, 0);

    uint64_t row_step = UINT64_C(1) << shift_for(width);
    struct grid grid = {.planes = planes,
                        .steps = row_steps_for(row_step),
                        .shift = shift_for(width),
                        .x_mask = row_step - 1};
    struct grid copy = grid;
    walk->start = 0;
    walk->maze->source = (struct maze_source){.read_row = read_row, .storage = planes};
    return walk_grid(&ops, visit, &grid, &copy, walk);
}

const struct layout bits_layout = {.footprint = footprint, .carve = carve};
