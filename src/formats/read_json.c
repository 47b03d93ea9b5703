/* Rooms and doors as JSON. jansson parses one room or door at a time, because its tree of a whole
 * file would take a kilobyte a room. The first pass finds the size, and the second paints. */
#include "reading/reader.h"

#include <jansson.h>
#include <string.h>

/* The picture is held whole, so its size must be borne out by the number of rooms. */
#define CELLS_FOR_FREE (UINT64_C(1) << 24)
#define CELLS_PER_ROOM (UINT64_C(1) << 20)

enum { LONGEST_VALUE = 64 << 10, NARROWEST_ROW = 8 };

enum pass { PASS_MEASURE, PASS_PAINT };

struct plan {
    struct input *input;
    struct stencil *stencil;
    enum pass pass;
    json_int_t width, height, entrance, exit, room_count;
    uint64_t *floor; /* a row of tiles after another */
};

static bool recognises(struct bytes start)
{
    size_t next = 1;
    while (next < start.count && is_white(start.at[next]))
        next++;
    return starts_with(start, "{") && (next == start.count || start.at[next] == '"');
}

static enum maze_status refuse_here(const struct plan *plan, const char *what)
{
    return input_refuse(plan->input, "byte %" PRIu64 ": %s", input_tell(plan->input), what);
}

/* Moves past white space, and then past `symbol` if that comes next. EOF stands for the end. */
static enum maze_status take_symbol(const struct plan *plan, int symbol, bool *taken)
{
    for (;; input_skip(plan->input, 1)) {
        struct bytes ahead;
        enum maze_status status = input_peek(plan->input, 1, &ahead);
        *taken = ahead.count ? *ahead.at == symbol : symbol == EOF;
        if (status || !ahead.count || !is_white(*ahead.at)) {
            input_skip(plan->input, *taken && ahead.count);
            return status;
        }
    }
}

static enum maze_status expect_symbol(const struct plan *plan, int symbol, const char *complaint)
{
    bool taken;
    enum maze_status status = take_symbol(plan, symbol, &taken);
    return status || taken ? status : refuse_here(plan, complaint);
}

static enum maze_status take_value(const struct plan *plan, json_t **value)
{
    struct bytes ahead;
    enum maze_status status = input_peek(plan->input, LONGEST_VALUE, &ahead);
    if (status)
        return status;
    json_error_t error;
    *value = json_loadb((const char *)ahead.at, MIN(ahead.count, LONGEST_VALUE),
                        JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &error);
    input_skip(plan->input, (size_t)MAX(error.position, 0));
    return *value ? MAZE_OK : refuse_here(plan, error.text);
}

static uint64_t *floor_row(const struct plan *plan, json_int_t y)
{
    return plan->floor + (size_t)y * maze_row_words(plan->stencil->width);
}

static bool fits(json_int_t start, json_int_t length, json_int_t limit)
{
    return start >= 0 && length > 0 && length <= limit && start <= limit - length;
}

static enum maze_status paint_room(struct plan *plan, json_t *room, json_int_t index)
{
    json_int_t x, y, width, height;
    if (json_unpack(room, "{sIsIsIsI}", "x", &x, "y", &y, "width", &width, "height", &height) ||
        !fits(x, width, plan->width) || !fits(y, height, plan->height))
        return refuse_here(plan, "a room needs an x, y, width and height within the maze");
    uint32_t left = (uint32_t)(2 * x + 1), right = (uint32_t)(2 * (x + width));
    for (json_int_t row = 2 * y + 1; row < 2 * (y + height); row++) {
        /* Doors may be there already, but they never lie on a row and column of cells. */
        for (uint32_t at = left;
             row % 2 && (at = next_set_bit(floor_row(plan, row), at, right)) < right; at++)
            if (at % 2)
                return refuse_here(plan, "this room overlaps an earlier one");
        set_bit_range(floor_row(plan, row), left, right);
    }
    struct pixel middle = {(uint32_t)(2 * (x + width / 2) + 1),
                           (uint32_t)(2 * (y + height / 2) + 1)};
    if (index == plan->entrance)
        note_mark(&plan->stencil->marks, 'S', middle);
    if (index == plan->exit)
        note_mark(&plan->stencil->marks, 'E', middle);
    return MAZE_OK;
}

static enum maze_status paint_door(const struct plan *plan, json_t *door)
{
    json_int_t x, y;
    const char *side = "";
    bool is_whole = json_unpack(door, "{sIsIss}", "x", &x, "y", &y, "side", &side) == 0;
    int east = strcmp(side, "east") == 0, south = strcmp(side, "south") == 0;
    if (!is_whole || !(east || south) || !fits(x, 1 + east, plan->width) ||
        !fits(y, 1 + south, plan->height))
        return refuse_here(plan, "a door needs an x, a y and a side, east or south, that lead "
                                 "from one cell to another");
    maze_set_bit(floor_row(plan, 2 * y + 1 + south), (size_t)(2 * x + 1 + east));
    return MAZE_OK;
}

static enum maze_status use_item(struct plan *plan, const char *key, json_t *item, json_int_t index)
{
    if (strcmp(key, "rooms") == 0 && plan->pass == PASS_MEASURE)
        plan->room_count++;
    else if (strcmp(key, "rooms") == 0)
        return paint_room(plan, item, index);
    else if (strcmp(key, "doors") == 0 && plan->pass == PASS_PAINT)
        return paint_door(plan, item);
    return MAZE_OK;
}

static enum maze_status read_list(struct plan *plan, const char *key)
{
    bool ended;
    enum maze_status status = take_symbol(plan, ']', &ended);
    for (json_int_t index = 0; !status && !ended; index++) {
        json_t *item = NULL;
        if ((!index || !(status = expect_symbol(plan, ',', "expected ',' or ']'"))) &&
            !(status = take_value(plan, &item)) && !(status = use_item(plan, key, item, index)))
            status = take_symbol(plan, ']', &ended);
        json_decref(item);
        if (!status && index % 1024 == 0)
            status = maze_checkpoint(plan->stencil->job, plan->pass, 2);
    }
    return status;
}

static enum maze_status read_member(struct plan *plan, const char *key)
{
    bool is_list;
    enum maze_status status = expect_symbol(plan, ':', "expected ':'");
    if (status || (status = take_symbol(plan, '[', &is_list)))
        return status;
    if (is_list)
        return read_list(plan, key);
    json_t *value = NULL;
    status = take_value(plan, &value);
    const char *const names[] = {"width", "height", "entrance", "exit"};
    json_int_t *const numbers[] = {&plan->width, &plan->height, &plan->entrance, &plan->exit};
    for (size_t i = 0; i < COUNT_OF(names) && plan->pass == PASS_MEASURE; i++)
        if (json_is_integer(value) && strcmp(key, names[i]) == 0)
            *numbers[i] = json_integer_value(value);
    json_decref(value);
    return status;
}

static enum maze_status read_object(struct plan *plan)
{
    enum maze_status status = expect_symbol(plan, '{', "expected '{'");
    for (bool more = true; more && !status;) {
        json_t *key = NULL;
        if (!(status = take_value(plan, &key)))
            status = json_is_string(key) ? read_member(plan, json_string_value(key))
                                         : refuse_here(plan, "expected a name in quotes");
        json_decref(key);
        if (!status)
            status = take_symbol(plan, ',', &more);
    }
    if (status || (status = expect_symbol(plan, '}', "expected ',' or '}'")))
        return status;
    return expect_symbol(plan, EOF, "more follows the maze");
}

static enum maze_status make_picture(struct plan *plan)
{
    if (!fits(0, plan->width, MAZE_MAX_SIDE) || !fits(0, plan->height, MAZE_MAX_SIDE) ||
        !plan->room_count)
        return refuse_here(plan, "a maze in JSON needs a \"width\", a \"height\" and \"rooms\"");
    uint64_t width = (uint64_t)plan->width, height = (uint64_t)plan->height;
    uint64_t most = CELLS_FOR_FREE + CELLS_PER_ROOM * (uint64_t)plan->room_count;
    if (MAX(width, NARROWEST_ROW) * height > most)
        return input_refuse(plan->input,
                            "%" PRIu64 "x%" PRIu64 " is past the limit for so few rooms, %" PRIu64
                            " cells, with a row as at least %d",
                            width, height, most, NARROWEST_ROW);
    struct stencil *stencil = plan->stencil;
    enum maze_status status = stencil_set_size(stencil, 2 * width + 1, 2 * height + 1);
    if (status)
        return status;
    plan->floor = maze_alloc(stencil->job, maze_row_words(stencil->width) * stencil->height,
                             sizeof *plan->floor);
    return plan->floor ? MAZE_OK : MAZE_OUT_OF_MEMORY;
}

static enum maze_status read_row(struct stencil *stencil, uint32_t y, uint64_t *walls)
{
    const uint64_t *floor = floor_row(stencil->reader, y);
    for (size_t i = 0; i < maze_row_words(stencil->width); i++)
        walls[i] = ~floor[i];
    return MAZE_OK;
}

static void place(const struct stencil *stencil, struct pixel pixel, char *text, size_t size)
{
    (void)stencil;
    snprintf(text, size, "by x %" PRIu32 ", y %" PRIu32, pixel.x / 2, pixel.y / 2);
}

static enum maze_status open_json(struct document *document, struct stencil *stencil)
{
    struct plan *plan = maze_alloc(stencil->job, 1, sizeof *plan);
    if (!plan)
        return MAZE_OUT_OF_MEMORY;
    *plan =
        (struct plan){.input = &document->input, .stencil = stencil, .entrance = -1, .exit = -1};
    stencil->format = "rooms in JSON";
    stencil->read_row = read_row;
    stencil->place = place;
    stencil->rereads_cheaply = true;
    stencil->reader = plan;
    uint64_t start = input_tell(plan->input);
    enum maze_status status = read_object(plan);
    if (status || (status = make_picture(plan)))
        return status;
    plan->pass = PASS_PAINT;
    input_seek(plan->input, start);
    return read_object(plan);
}

const struct reader json_reader = {.recognises = recognises, .open = open_json};
