#include "formats/room_rows.h"
#include "formats/inks.h"

#include <maze/rooms.h>

#include <string.h>

static bool open_chains(struct chains *chains, struct maze_job *job, uint32_t rows, uint32_t count)
{
    chains->first = maze_alloc(job, (uint64_t)rows + count, sizeof *chains->first);
    chains->next = chains->first ? chains->first + rows : NULL;
    return chains->first != NULL;
}

static void add_to_chain(const struct chains *chains, uint32_t y, uint32_t index)
{
    chains->next[index] = chains->first[y];
    chains->first[y] = index + 1;
}

enum maze_status room_rows_open(struct room_rows *rows, struct maze_job *job,
                                const struct maze *maze)
{
    const struct maze_rooms *all = maze->rooms;
    struct maze_row planes;
    if (!job_alloc_row(job, maze->width, &planes) ||
        !open_chains(&rows->rooms, job, maze->height, all->room_count) ||
        !open_chains(&rows->doors, job, maze->height, all->door_count))
        return MAZE_OUT_OF_MEMORY;
    rows->maze = maze;
    rows->east_doors = planes.east;
    rows->south_doors = planes.south;
    rows->posts = planes.solid;
    for (uint32_t i = 0; i < all->room_count; i++)
        add_to_chain(&rows->rooms, all->rooms[i].y, i);
    for (uint32_t i = 0; i < all->door_count; i++)
        add_to_chain(&rows->doors, all->doors[i].y, i);
    return MAZE_OK;
}

void room_rows_load(struct room_rows *rows, uint32_t y, const struct maze_row *row)
{
    size_t words = maze_row_words(rows->maze->width);
    memset(rows->east_doors, 0, words * sizeof(uint64_t));
    memset(rows->south_doors, 0, words * sizeof(uint64_t));
    for (uint32_t link = rows->doors.first[y]; link; link = rows->doors.next[link - 1]) {
        const struct maze_door *door = &rows->maze->rooms->doors[link - 1];
        maze_set_bit(door->side == MAZE_EAST ? rows->east_doors : rows->south_doors, door->x);
    }

    /* Three passages round a post that are not doors put its four cells in one room. */
    uint64_t further_south = 0;
    for (size_t i = words; i-- > 0;) {
        uint64_t east = row->east[i] & ~rows->east_doors[i];
        uint64_t south = row->south[i] & ~rows->south_doors[i];
        rows->posts[i] = east & south & (south >> 1 | further_south << 63);
        further_south = south;
    }
}

void room_rows_tint(const struct room_rows *rows, uint32_t y, uint8_t *inks)
{
    for (uint32_t link = rows->rooms.first[y]; link; link = rows->rooms.next[link - 1]) {
        const struct maze_room *room = &rows->maze->rooms->rooms[link - 1];
        memset(inks + room->x, room_ink(room->door_count), room->width);
    }
}
