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

/* A `cell_id` is y << shift | x. */
struct grid {
    uint64_t *bits;
    uint64_t *window; /* cell (x, y) is bit x % 64 of word y % 64 */
    cell_id corner;   /* the top left of the window's inside */
    unsigned shift;
    uint64_t x_mask;
    uint64_t stride;
    const struct planes *planes;
};

/* Where things lie in `bits`, counted from a cell's place in its row-major order. */
struct planes {
    uint64_t passage[4], finished, end;
    uint32_t width, height;
};

/* The planes have an empty row between them, and reading a word may pass the last by a little. */
static struct planes planes_for(uint32_t width, uint32_t height, enum walk_stack stack)
{
    uint64_t stride = spread_width(width), plane = stride * (height + 1);
    uint64_t east = MARGIN, south = east + plane, finished = south + plane;
    return (struct planes){
        .passage = {south - stride, east, south, east - 1},
        .finished = finished,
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

ALWAYS_INLINE uint64_t place_of(const struct grid *grid, cell_id cell)
{
    return (cell >> grid->shift) * grid->stride + (cell & grid->x_mask);
}

/* Fills the window for an inside that starts at cell (x, y). */
static void fill_window(uint64_t *window, const uint64_t *bits, const struct planes *planes,
                        uint64_t x, uint64_t y)
{
    uint64_t stride = spread_width(planes->width), left = x - MARGIN;
    uint64_t before_row = x < MARGIN ? (UINT64_C(1) << -left) - 1 : 0;
    uint64_t past_row = planes->width - left < 64 ? UINT64_MAX << (planes->width - left) : 0;
    uint64_t top = y ? y - 1 : 0, end = MIN(y + INSIDE + 1, planes->height);

    window[(top - 1) % WINDOW] = window[end % WINDOW] = UINT64_MAX;
    uint64_t north = word_from(bits, planes->passage[MAZE_NORTH] + top * stride + left);
    for (uint64_t row = top; row < end; row++) {
        uint64_t east = word_from(bits, planes->passage[MAZE_EAST] + row * stride + left);
        uint64_t south = word_from(bits, planes->passage[MAZE_SOUTH] + row * stride + left);
        uint64_t visited = north | east | south | east << 1 | before_row | past_row;
        window[row % WINDOW] = visited << left % 64 | visited >> -left % 64;
        north = south;
    }
}

ALWAYS_INLINE void approach(void *storage, cell_id cell)
{
    struct grid *grid = storage;
    uint64_t offset = cell - grid->corner;
    if (LIKELY((offset & grid->x_mask) < INSIDE && offset >> grid->shift < INSIDE))
        return;
    uint64_t x = MAX(cell & grid->x_mask, INSIDE / 2) - INSIDE / 2;
    uint64_t y = MAX(cell >> grid->shift, INSIDE / 2) - INSIDE / 2;
    fill_window(grid->window, grid->bits, grid->planes, x, y);
    grid->corner = y << grid->shift | x;
}

ALWAYS_INLINE cell_id neighbour(const void *grid, cell_id cell, enum maze_direction direction)
{
    return row_major_neighbour(cell, direction, ((const struct grid *)grid)->x_mask + 1);
}

ALWAYS_INLINE int64_t visited(const void *storage, cell_id cell)
{
    const struct grid *grid = storage;
    return (int64_t)(grid->window[(cell >> grid->shift) % WINDOW] >> cell % 64 << 63);
}

ALWAYS_INLINE void enter(void *storage, cell_id cell, enum maze_direction back)
{
    struct grid *grid = storage;
    grid->window[(cell >> grid->shift) % WINDOW] |= UINT64_C(1) << cell % 64;
    maze_set_bit(grid->bits, place_of(grid, cell) + grid->planes->passage[back]);
}

ALWAYS_INLINE unsigned leads_back(const struct grid *grid, uint64_t place,
                                  enum maze_direction direction)
{
    uint64_t beyond = row_major_neighbour(place, direction, grid->stride);
    return (unsigned)maze_bit(grid->bits, place + grid->planes->passage[direction]) &
           ~(unsigned)maze_bit(grid->bits, beyond + grid->planes->finished);
}

ALWAYS_INLINE enum maze_direction way_back(void *storage, cell_id cell)
{
    struct grid *grid = storage;
    uint64_t place = place_of(grid, cell);
    unsigned back = MAZE_EAST * leads_back(grid, place, MAZE_EAST) +
                    MAZE_SOUTH * leads_back(grid, place, MAZE_SOUTH) +
                    MAZE_WEST * leads_back(grid, place, MAZE_WEST);
    maze_set_bit(grid->bits, place + grid->planes->finished);
    return back;
}

static const struct grid_ops ops = {
    .neighbour = neighbour,
    .visited = visited,
    .enter = enter,
    .way_back = way_back,
    .approach = approach,
};

NOINLINE static struct recursion *visit(struct recursion *recursion, cell_id cell)
{
    return visit_cell(&ops, visit, recursion, cell);
}

static enum maze_status read_row(void *storage, uint32_t y, const struct maze_row *row,
                                 struct maze_error *error)
{
    (void)error;
    const struct grid *grid = storage;
    const struct planes *planes = grid->planes;
    size_t words = maze_row_words(planes->width);
    for (size_t word = 0; word < words; word++) {
        uint64_t place = y * grid->stride + word * 64;
        uint64_t mask = word + 1 < words ? UINT64_MAX : maze_last_word_mask(planes->width);
        row->east[word] = word_from(grid->bits, place + planes->passage[MAZE_EAST]) & mask;
        row->south[word] = word_from(grid->bits, place + planes->passage[MAZE_SOUTH]) & mask;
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
    struct {
        struct grid grid;
        struct planes planes;
        uint64_t window[WINDOW];
    } *kept = maze_alloc_kept(walk->job, 1, sizeof *kept);
    uint64_t *bits = maze_alloc_kept(walk->job, footprint(width, height, walk->stack).bytes, 1);
    if (!kept || !bits)
        return MAZE_OUT_OF_MEMORY;

    kept->planes = planes_for(width, height, walk->stack);
    struct grid copy = kept->grid = (struct grid){
        .bits = bits,
        .window = kept->window,
        .shift = shift_for(width),
        .x_mask = (UINT64_C(1) << shift_for(width)) - 1,
        .stride = spread_width(width),
        .planes = &kept->planes,
    };
    fill_window(kept->window, bits, &kept->planes, 0, 0);
    walk->start = 0;
    kept->window[0] |= 1;
    walk->maze->source = (struct maze_source){.read_row = read_row, .storage = &kept->grid};
    return walk_grid(&ops, visit, &kept->grid, &copy, walk);
}

const struct layout bits_layout = {.footprint = footprint, .carve = carve};
