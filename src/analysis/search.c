/* Breadth-first search, one level at a time, on a byte a cell.
 *
 * The queue holds arrivals: a cell, and the way back from it. So a step looks at one cell and never
 * at its neighbours, and queues all of its other exits from a table, without a branch. In a tree
 * no arrival finds its cell taken.
 *
 * A level can hold a quarter of the cells, far more than the queue. A cell whose exits do not fit
 * is marked as spilled instead, and a scan of the grid finds it for the next level. Only a level
 * that fills the queue costs a scan, so their number is bounded and the time stays linear. */
#include "analysis/search.h"
#include "core/compiler.h"
#include "core/spread.h"

#include <string.h>

/* A cell's byte. */
enum {
    EXITS = 0x0f,   /* bit d is set if a passage leads in direction d */
    BACK_SHIFT = 4, /* two bits: the direction towards the start */
    STATE = 0xc0,   /* 0 until it is reached, and then one of these */
    DONE = 0x40,
    SPILLED_EVEN = 0x80,
    SPILLED_ODD = 0xc0,
};

enum {
    PREFETCH_AHEAD = 48
}; /* past the end of a level it meets stale arrivals, which is harmless */
enum { CELLS_PER_QUEUE_SLOT = 256, MIN_QUEUE_SLOTS = 1024, CELLS_PER_CHECKPOINT = 1 << 18 };

/* Bytes of the eight cells at a time may run past the row, into one that is written later. */
static void load_row(uint8_t *cells, uint32_t width, const struct maze_row *row,
                     const uint64_t *north_plane)
{
    const uint8_t *north = (const uint8_t *)north_plane;
    const uint8_t *east = (const uint8_t *)row->east, *south = (const uint8_t *)row->south;
    uint64_t carry = 0;
    for (size_t i = 0; i * 8 < width; i++) {
        uint64_t to_east = spread_to_bytes(east[i]);
        uint64_t eight = spread_to_bytes(north[i]) << MAZE_NORTH | to_east << MAZE_EAST |
                         spread_to_bytes(south[i]) << MAZE_SOUTH |
                         (to_east << 8 | carry) << MAZE_WEST;
        carry = to_east >> 56;
        memcpy(cells + i * 8, &eight, sizeof eight);
    }
}

static enum maze_status refuse_cell(struct maze_job *job, struct maze_cell cell, const char *what)
{
    return maze_fail(job->error, MAZE_BAD_ARGUMENT, "cell %u,%u is %s", cell.x, cell.y, what);
}

/* The cells that must be floor: the start, and then the ends. */
struct termini {
    struct maze_cell from;
    const struct maze_cell *ends;
    size_t count;
};

static struct maze_cell terminus_at(const struct termini *termini, size_t index)
{
    return index ? termini->ends[index - 1] : termini->from;
}

static enum maze_status count_floor(struct search *search, const uint64_t *solid, uint32_t y,
                                    const struct termini *termini)
{
    for (size_t i = 0; i < maze_row_words(search->width); i++)
        search->floor_count -= (uint64_t)__builtin_popcountll(solid[i]);
    for (size_t i = 0; i < termini->count; i++) {
        struct maze_cell cell = terminus_at(termini, i);
        if (cell.y == y && maze_bit(solid, cell.x))
            return refuse_cell(search->job, cell, "solid");
    }
    return MAZE_OK;
}

static enum maze_status load_rows(struct search *search, const struct maze *maze,
                                  const struct termini *termini)
{
    struct maze_job *job = search->job;
    struct maze_row rows[2];
    if (!job_alloc_row(job, maze->width, &rows[0]) || !job_alloc_row(job, maze->width, &rows[1]))
        return MAZE_OUT_OF_MEMORY;

    size_t words = maze_row_words(maze->width);
    uint64_t checkpoint = 0;
    for (uint32_t y = 0; y < maze->height; y++) {
        const struct maze_row *row = &rows[y % 2];
        uint64_t done = (uint64_t)y * maze->width;
        enum maze_status status = maze_read_row(maze, y, row, job->error);
        if (!status && maze->has_solid)
            status = count_floor(search, row->solid, y, termini);
        if (!status && done >= checkpoint) {
            status = maze_checkpoint(job, done, search->cell_count);
            checkpoint = done + CELLS_PER_CHECKPOINT;
        }
        if (status)
            return status;

        /* A faulty generator may have opened the border, and the search must not leave the grid. */
        row->east[words - 1] &= maze_last_word_mask(maze->width) >> 1;
        if (y + 1 == maze->height)
            memset(row->south, 0, words * sizeof *row->south);
        load_row(search->cells + done, maze->width, row, rows[(y + 1) % 2].south);
    }
    maze_release(job, rows[0].east);
    maze_release(job, rows[1].east);
    return MAZE_OK;
}

/* An arrival is a cell's index times four, plus the direction that leads back. */
static void tabulate_arrivals(struct search *search)
{
    for (unsigned exits = 0; exits <= EXITS; exits++)
        for (unsigned direction = 0; direction < 4; direction++)
            if (exits >> direction & 1)
                search->onward[exits][search->onward_count[exits]++] =
                    search->offsets[direction] * 4 + (direction ^ 2);
}

enum maze_status search_load(struct search *search, struct maze_job *job, const struct maze *maze,
                             struct maze_cell from, const struct maze_cell *ends, size_t count)
{
    const struct termini termini = {from, ends, 1 + count};
    for (size_t i = 0; i < termini.count; i++) {
        struct maze_cell cell = terminus_at(&termini, i);
        if (cell.x >= maze->width || cell.y >= maze->height)
            return refuse_cell(job, cell, "outside the maze");
    }

    uint64_t cell_count = (uint64_t)maze->width * maze->height;
    *search = (struct search){
        .job = job,
        .width = maze->width,
        .cell_count = cell_count,
        .floor_count = cell_count,
        .capacity = MAX(cell_count / CELLS_PER_QUEUE_SLOT, MIN(cell_count, MIN_QUEUE_SLOTS)) + 4,
        .offsets = {-(uint64_t)maze->width, 1, maze->width, UINT64_MAX},
    };
    tabulate_arrivals(search);
    search->cells = maze_alloc(job, cell_count + 8, 1);
    search->arrivals[0] =
        search->cells ? maze_alloc(job, 2 * search->capacity + PREFETCH_AHEAD, sizeof(uint64_t))
                      : NULL;
    if (!search->arrivals[0])
        return MAZE_OUT_OF_MEMORY;
    search->arrivals[1] = search->arrivals[0] + search->capacity;
    return load_rows(search, maze, &termini);
}

bool search_close(struct search *search, uint64_t index, enum maze_direction side)
{
    if (!(search->cells[index] >> side & 1))
        return false;
    search->cells[index] ^= (uint8_t)(1 << side);
    search->cells[index + search->offsets[side]] ^= (uint8_t)(1 << (side ^ 2));
    return true;
}

/* The level that is being reached. It is a local of its own, which stores to cells cannot alias. */
struct level {
    uint8_t *cells;
    uint32_t *distances;
    uint64_t *next;
    const uint64_t *full; /* past this, the queue may not have room for a cell's exits */
    uint64_t distance, last, reached;
    bool spilled, found_loop;
};

static unsigned spill_state(uint64_t distance)
{
    return distance % 2 ? SPILLED_ODD : SPILLED_EVEN;
}

ALWAYS_INLINE struct level begin_level(const struct search *search, uint64_t distance)
{
    uint64_t *queue = search->arrivals[(distance + 1) % 2];
    return (struct level){.cells = search->cells,
                          .distances = search->distances,
                          .next = queue,
                          .full = queue + search->capacity - 4,
                          .distance = distance};
}

ALWAYS_INLINE void end_level(struct search *search, const struct level *level)
{
    search->waiting = (size_t)(level->next - search->arrivals[(level->distance + 1) % 2]);
    search->spilled = level->spilled;
    search->found_loop |= level->found_loop;
    search->reached += level->reached;
    if (level->reached) {
        search->level = level->distance;
        search->farthest = level->last;
    }
}

ALWAYS_INLINE void reach(const struct search *search, struct level *level, uint64_t index,
                         unsigned cell, unsigned exits)
{
    level->last = index;
    level->reached++;
    if (level->distances)
        level->distances[index] = (uint32_t)level->distance;
    if (UNLIKELY(level->next > level->full)) {
        level->cells[index] = (uint8_t)(cell | spill_state(level->distance));
        level->spilled = true;
        return;
    }
    typedef uint64_t four_arrivals __attribute__((vector_size(32), aligned(8)));
    *(four_arrivals *)level->next = *(const four_arrivals *)search->onward[exits] + index * 4;
    level->next += search->onward_count[exits];
    level->cells[index] = (uint8_t)(cell | DONE);
}

ALWAYS_INLINE void arrive(const struct search *search, struct level *level, uint64_t arrival)
{
    unsigned cell = level->cells[arrival / 4], back = arrival % 4;
    if (UNLIKELY(cell & STATE))
        level->found_loop = true;
    else
        reach(search, level, arrival / 4, cell | back << BACK_SHIFT, cell ^ 1U << back);
}

ALWAYS_INLINE void arrive_from_spilled(const struct search *search, struct level *level)
{
    unsigned wanted = spill_state(level->distance - 1);
    for (uint64_t index = 0; index < search->cell_count; index++) {
        unsigned cell = level->cells[index];
        if ((cell & STATE) != wanted)
            continue;
        level->cells[index] = (uint8_t)((cell & ~(unsigned)STATE) | DONE);
        unsigned exits = (cell & EXITS) ^ 1U << (cell >> BACK_SHIFT & 3);
        for (unsigned i = 0; i < search->onward_count[exits]; i++)
            arrive(search, level, index * 4 + search->onward[exits][i]);
    }
}

ALWAYS_INLINE void reach_next_level(struct search *search)
{
    struct level level = begin_level(search, search->level + 1);
    const uint64_t *arrivals = search->arrivals[level.distance % 2];
    for (const uint64_t *end = arrivals + search->waiting; arrivals < end; arrivals++) {
        __builtin_prefetch(level.cells + arrivals[PREFETCH_AHEAD] / 4, 1);
        arrive(search, &level, *arrivals);
    }
    if (UNLIKELY(search->spilled))
        arrive_from_spilled(search, &level);
    end_level(search, &level);
}

void search_start(struct search *search, uint64_t index)
{
    uint64_t *eights = (uint64_t *)search->cells;
    if (search->reached)
        for (uint64_t i = 0, count = howmany(search->cell_count, 8); i < count; i++)
            eights[i] &= EXITS * EVERY_BYTE;
    search->reached = 0;
    search->found_loop = false;

    struct level level = begin_level(search, 0);
    reach(search, &level, index, search->cells[index], search->cells[index]);
    end_level(search, &level);
}

bool search_has_reached(const struct search *search, uint64_t index)
{
    return search->cells[index] & STATE;
}

const struct maze_cell *search_first_reached(const struct search *search,
                                             const struct maze_cell *ends, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (search_has_reached(search, search_index(search, ends[i])))
            return &ends[i];
    return NULL;
}

ALWAYS_INLINE enum maze_status go_on(struct search *search, uint64_t index,
                                     const struct maze_cell *others, size_t count)
{
    uint64_t checkpoint = search->reached + CELLS_PER_CHECKPOINT;
    while ((search->waiting || search->spilled) && !search_has_reached(search, index) &&
           !(count && search_first_reached(search, others, count))) {
        reach_next_level(search);
        if (UNLIKELY(search->reached >= checkpoint)) {
            checkpoint = search->reached + CELLS_PER_CHECKPOINT;
            if (maze_checkpoint(search->job, search->reached, search->floor_count))
                return MAZE_CANCELLED;
        }
    }
    return MAZE_OK;
}

enum maze_status search_until(struct search *search, uint64_t index)
{
    return go_on(search, index, NULL, 0);
}

enum maze_status search_until_any(struct search *search, const struct maze_cell *ends, size_t count)
{
    uint64_t first = search_index(search, ends[0]);
    return count == 1 ? search_until(search, first) : go_on(search, first, ends + 1, count - 1);
}

enum maze_status search_everywhere(struct search *search)
{
    return search_until(search, search->cell_count); /* padding, which no passage leads to */
}

void search_trace(const struct search *search, uint64_t index, struct maze_path *path)
{
    for (uint64_t move = search->level; move-- > 0;) {
        unsigned back = search->cells[index] >> BACK_SHIFT & 3;
        maze_path_set_move(path, move, back ^ 2);
        index += search->offsets[back];
    }
}
