/* Rooms and doors as data, and a path as a list of cells. There are only fixed names and whole
 * numbers, so the text is streamed: a JSON library's tree would take kilobytes a room. */
#include "formats/drawing.h"

#include <maze/rooms.h>

enum { WORK_PER_ITEM = 256 };

static enum maze_status check_json(const struct drawing *drawing, struct maze_error *error)
{
    if (!drawing->has_rooms && !drawing->picture.path)
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         "format json lists rooms or a path, and this maze has neither: choose "
                         "a generator of rooms, such as bsp or dungeon, or a format such as txt");
    return MAZE_OK;
}

static void write_room(struct sink *sink, const struct maze_rooms *all, uint32_t index)
{
    const struct maze_room *room = &all->rooms[index];
    sink_print(sink, "{\"x\": $, \"y\": $, \"width\": $, \"height\": $, \"doors\": $}", room->x,
               room->y, room->width, room->height, room->door_count);
}

static void write_door(struct sink *sink, const struct maze_rooms *all, uint32_t index)
{
    const struct maze_door *door = &all->doors[index];
    sink_print(sink, "{\"rooms\": [$, $], \"x\": $, \"y\": $, \"side\": ", door->rooms[0],
               door->rooms[1], door->x, door->y);
    sink_text(sink, door->side == MAZE_EAST ? "\"east\"}" : "\"south\"}");
}

static enum maze_status write_list(struct drawing *drawing, const char *opening, uint32_t count,
                                   void (*write_item)(struct sink *, const struct maze_rooms *,
                                                      uint32_t))
{
    enum maze_status status = MAZE_OK;
    sink_text(&drawing->sink, opening);
    for (uint32_t i = 0; i < count && !status; i++) {
        sink_text(&drawing->sink, i ? ",\n    " : "\n    ");
        write_item(&drawing->sink, drawing->maze->rooms, i);
        status = drawing_checkpoint(drawing, WORK_PER_ITEM, i, count);
    }
    sink_text(&drawing->sink, "\n  ]");
    return status;
}

static enum maze_status write_rooms(struct drawing *drawing)
{
    const struct maze_rooms *all = drawing->maze->rooms;
    enum maze_status status = write_list(drawing, ",\n  \"rooms\": [", all->room_count, write_room);
    if (!status)
        status = write_list(drawing, ",\n  \"doors\": [", all->door_count, write_door);
    sink_print(&drawing->sink, ",\n  \"entrance\": $,\n  \"exit\": $", all->entrance, all->exit);
    return status;
}

static enum maze_status write_path(struct drawing *drawing)
{
    const struct maze_path *path = drawing->picture.path;
    struct maze_cell cell = path->from;
    enum maze_status status = MAZE_OK;
    sink_text(&drawing->sink, ",\n  \"path\": [");
    for (uint64_t i = 0; i < path->length && !status; i++) {
        if (i)
            cell = maze_step(cell, maze_path_move(path, i - 1));
        sink_print(&drawing->sink, i ? ", [$, $]" : "[$, $]", cell.x, cell.y);
        status = drawing_checkpoint(drawing, WORK_PER_ITEM, i, path->length);
    }
    sink_text(&drawing->sink, "]");
    return status;
}

static enum maze_status write_json(struct drawing *drawing)
{
    sink_print(&drawing->sink, "{\n  \"width\": $,\n  \"height\": $", drawing->width,
               drawing->height);
    enum maze_status status = drawing->has_rooms ? write_rooms(drawing) : MAZE_OK;
    if (!status && drawing->picture.path)
        status = write_path(drawing);
    sink_text(&drawing->sink, "\n}\n");
    return status;
}

const struct writer json_writer = {
    .format = {.name = "json", .summary = "the rooms and doors of a room maze, and any path"},
    .check = check_json,
    .write = write_json,
};
