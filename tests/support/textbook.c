#include "support/textbook.h"

#include <maze/solve.h>

enum state { FREE = 1, ON_FRONTIER = 2, IN_MAZE = 4, ANY_STATE = 7 };
enum { NO_WAY = -1 };

struct field {
    struct maze_bitmap *bitmap;
    struct maze_random *random;
    GByteArray *states;
    GArray *list; /* of `struct place` */
};

struct place {
    struct maze_cell cell;
    int way;
};

static uint8_t *state_of(const struct field *field, struct maze_cell cell)
{
    return &field->states->data[cell.y * field->bitmap->width + cell.x];
}

static bool is_in(const struct field *field, struct maze_cell cell, unsigned states)
{
    return cell.x < field->bitmap->width && cell.y < field->bitmap->height &&
           *state_of(field, cell) & states;
}

static uint32_t below(const struct field *field, uint32_t bound)
{
    return (uint32_t)maze_random_below(field->random, bound);
}

static struct field open_field(struct maze_bitmap *bitmap, struct maze_random *random)
{
    uint32_t cells = bitmap->width * bitmap->height;
    return (struct field){bitmap, random,
                          g_byte_array_new_take(memset(g_malloc(cells), FREE, cells), cells),
                          g_array_new(false, false, sizeof(struct place))};
}

static void close_field(const struct field *field)
{
    g_byte_array_unref(field->states);
    g_array_unref(field->list);
}

static struct maze_cell start_anywhere(const struct field *field)
{
    struct maze_cell cell;
    cell.x = below(field, field->bitmap->width);
    cell.y = below(field, field->bitmap->height);
    *state_of(field, cell) = IN_MAZE;
    return cell;
}

static int random_way_to(const struct field *field, struct maze_cell cell, unsigned states)
{
    int ways[4];
    uint32_t count = 0;
    for (int way = 0; way < 4; way++)
        if (is_in(field, maze_step(cell, (enum maze_direction)way), states))
            ways[count++] = way;
    return count ? ways[below(field, count)] : NO_WAY;
}

static struct maze_cell carve(const struct field *field, struct maze_cell cell, int way)
{
    struct maze_cell next = maze_step(cell, (enum maze_direction)way);
    maze_carve(field->bitmap, cell.x, cell.y, (enum maze_direction)way);
    *state_of(field, cell) = *state_of(field, next) = IN_MAZE;
    return next;
}

static void add(const struct field *field, struct maze_cell cell, int way)
{
    g_array_append_vals(field->list, &(struct place){cell, way}, 1);
}

static struct place take_any(const struct field *field)
{
    uint32_t index = below(field, field->list->len);
    struct place place = g_array_index(field->list, struct place, index);
    g_array_remove_index_fast(field->list, index);
    return place;
}

static bool hunt(const struct field *field, struct maze_cell *cell)
{
    for (cell->y = 0; cell->y < field->bitmap->height; cell->y++) {
        const uint8_t *row = state_of(field, (struct maze_cell){0, cell->y});
        if (!memchr(row, FREE, field->bitmap->width))
            continue;
        for (cell->x = 0; cell->x < field->bitmap->width; cell->x++) {
            int way = row[cell->x] == FREE ? random_way_to(field, *cell, IN_MAZE) : NO_WAY;
            if (way != NO_WAY) {
                carve(field, *cell, way);
                return true;
            }
        }
    }
    return false;
}

void plain_hunt_and_kill(struct maze_bitmap *bitmap, struct maze_random *random)
{
    struct field field = open_field(bitmap, random);
    struct maze_cell cell = {0, 0};
    do {
        for (int way; (way = random_way_to(&field, cell, FREE)) != NO_WAY;)
            cell = carve(&field, cell, way);
    } while (hunt(&field, &cell));
    close_field(&field);
}

void plain_aldous_broder(struct maze_bitmap *bitmap, struct maze_random *random)
{
    struct field field = open_field(bitmap, random);
    struct maze_cell cell = start_anywhere(&field);
    for (uint32_t unvisited = field.states->len - 1; unvisited > 0;) {
        int way = random_way_to(&field, cell, ANY_STATE);
        struct maze_cell next = maze_step(cell, (enum maze_direction)way);
        if (is_in(&field, next, FREE)) {
            carve(&field, cell, way);
            unvisited--;
        }
        cell = next;
    }
    close_field(&field);
}

/* Lists each free neighbour with the way back, and gives it `state`. */
static void add_neighbours(const struct field *field, struct maze_cell cell, enum state state)
{
    for (int way = 0; way < 4; way++) {
        struct maze_cell next = maze_step(cell, (enum maze_direction)way);
        if (is_in(field, next, FREE)) {
            add(field, next, way ^ 2);
            *state_of(field, next) = (uint8_t)state;
        }
    }
}

void plain_prim_on_cells(struct maze_bitmap *bitmap, struct maze_random *random)
{
    struct field field = open_field(bitmap, random);
    add_neighbours(&field, start_anywhere(&field), ON_FRONTIER);
    while (field.list->len > 0) {
        struct maze_cell cell = take_any(&field).cell;
        carve(&field, cell, random_way_to(&field, cell, IN_MAZE));
        add_neighbours(&field, cell, ON_FRONTIER);
    }
    close_field(&field);
}

void plain_prim_on_edges(struct maze_bitmap *bitmap, struct maze_random *random)
{
    struct field field = open_field(bitmap, random);
    add_neighbours(&field, start_anywhere(&field), FREE);
    while (field.list->len > 0) {
        struct place edge = take_any(&field);
        if (is_in(&field, edge.cell, FREE)) {
            carve(&field, edge.cell, edge.way);
            add_neighbours(&field, edge.cell, FREE);
        }
    }
    close_field(&field);
}

enum pick { NEWEST, OLDEST, RANDOM, MIXED };

static void grow_tree(struct maze_bitmap *bitmap, struct maze_random *random, enum pick pick)
{
    struct field field = open_field(bitmap, random);
    add(&field, start_anywhere(&field), NO_WAY);
    while (field.list->len > 0) {
        uint32_t index = pick == OLDEST ? 0 : field.list->len - 1;
        if (pick == RANDOM || (pick == MIXED && below(&field, 2)))
            index = below(&field, field.list->len);
        struct maze_cell cell = g_array_index(field.list, struct place, index).cell;
        int way = random_way_to(&field, cell, FREE);
        if (way == NO_WAY)
            g_array_remove_index(field.list, index);
        else
            add(&field, carve(&field, cell, way), NO_WAY);
    }
    close_field(&field);
}

void plain_grow_newest(struct maze_bitmap *bitmap, struct maze_random *random)
{
    grow_tree(bitmap, random, NEWEST);
}

void plain_grow_oldest(struct maze_bitmap *bitmap, struct maze_random *random)
{
    grow_tree(bitmap, random, OLDEST);
}

void plain_grow_random(struct maze_bitmap *bitmap, struct maze_random *random)
{
    grow_tree(bitmap, random, RANDOM);
}

void plain_grow_mixed(struct maze_bitmap *bitmap, struct maze_random *random)
{
    grow_tree(bitmap, random, MIXED);
}
