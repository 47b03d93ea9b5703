/* The order of the stages keeps every promise. Merging can make a dead end, when it joins a room's
 * only two neighbours, so pruning comes after it. Pruning only takes rooms away, and so cannot
 * give merging more to do, or make two rooms adjacent. */
#include "rooms/build.h"
#include "core/compiler.h"
#include "rooms/doors.h"
#include "rooms/merge.h"
#include "rooms/paint.h"
#include "rooms/partition.h"
#include "rooms/prune.h"

#include <maze/generator.h>

struct site {
    struct maze_job *job;
    const struct recipe *recipe;
    struct maze_random random;
    struct maze *maze;

    struct tiling tiling;
    struct adjacency adjacency;
    struct walk walk;
    uint32_t *room_of;  /* NULL if each rectangle is a room */
    struct links links; /* the pairs of rooms that get a door */
    struct link ends;   /* the entrance and the exit */
};

/* Whether some cells can end up in no room. */
static bool leaves_solid(const struct recipe *recipe)
{
    return recipe->carving != CARVE_ALL || recipe->pruned;
}

/* Each stage draws from a sequence of its own. */
static struct maze_random next_sequence(struct site *site)
{
    return (struct maze_random){maze_random_next(&site->random)};
}

static enum maze_status cut_grid(struct site *site)
{
    return partition(site->job, &site->recipe->rules, next_sequence(site), &site->tiling);
}

static enum maze_status find_adjacent(struct site *site)
{
    return find_adjacency(site->job, &site->tiling, site->recipe->rules.overlap, &site->adjacency);
}

static enum maze_status take_walk(struct site *site)
{
    struct neighbours neighbours;
    if (list_neighbours(site->job, &site->adjacency, site->tiling.count, &neighbours))
        return MAZE_OUT_OF_MEMORY;
    enum maze_status status = carve(site->job, &site->tiling, &neighbours, site->recipe->carving,
                                    next_sequence(site), &site->walk);
    site->maze->usage.max_depth = site->walk.max_depth;
    site->maze->usage.path_peak_bytes = site->walk.max_depth * sizeof(uint32_t);
    release_neighbours(site->job, &neighbours);
    return status;
}

static enum maze_status form_rooms(struct site *site)
{
    const struct maze_room_rules *rules = &site->recipe->rules;
    if (!leaves_solid(site->recipe) && !rules->merged && !rules->touching)
        return MAZE_OK;
    uint32_t *room_of = site->room_of = maze_alloc(site->job, site->tiling.count, sizeof *room_of);
    if (!room_of)
        return MAZE_OUT_OF_MEMORY;
    mark_floor(&site->walk, site->tiling.count, room_of);
    if (!rules->merged)
        return MAZE_OK;
    bool all_floor = site->recipe->carving == CARVE_ALL;
    return merge(site->job, &site->tiling, &site->adjacency, all_floor, room_of);
}

static enum maze_status link_rooms(struct site *site)
{
    const struct maze_room_rules *rules = &site->recipe->rules;
    enum maze_status status;
    if (rules->touching) {
        maze_release(site->job, site->walk.steps.pairs);
        status = link_touching(site->job, site->tiling.rectangles, &site->adjacency, site->room_of,
                               rules->overlap, &site->links);
    } else {
        status = link_along_path(site->job, site->tiling.count, site->room_of, &site->walk);
        site->links = site->walk.steps;
    }
    release_adjacency(site->job, &site->adjacency);
    return status;
}

/* The room nearest the top left corner, and of the others the one nearest the bottom right. */
static enum maze_status choose_ends(struct site *site)
{
    const struct maze_room *rooms = site->tiling.rectangles;
    const uint32_t *room_of = site->room_of;
    site->ends = (struct link){0, site->tiling.count - 1};
    if (!room_of)
        return MAZE_OK;

    uint32_t nearest = UINT32_MAX, furthest = 0;
    for (uint32_t r = 0; r < site->tiling.count; r++) {
        uint32_t distance = (rooms[r].x + rooms[r].y) | -(uint32_t)(room_of[r] != r);
        if (distance < nearest) {
            nearest = distance;
            site->ends = (struct link){r, r};
        }
    }
    for (uint32_t r = site->tiling.count; r--;) {
        uint32_t distance =
            (columns_of(&rooms[r]).end + rows_of(&rooms[r]).end) * (room_of[r] == r);
        if (distance > furthest && r != site->ends.from) {
            furthest = distance;
            site->ends.to = r;
        }
    }
    return MAZE_OK;
}

static enum maze_status erase_dead_ends(struct site *site)
{
    if (!site->recipe->pruned)
        return MAZE_OK;
    return prune(site->job, site->links, site->ends, site->tiling.count, site->room_of);
}

/* Drops the rectangles that stand for no room, and their links, and numbers the rest afresh. */
static enum maze_status keep_only_rooms(struct site *site)
{
    uint32_t *number = site->room_of;
    if (!number)
        return MAZE_OK;
    struct maze_room *rooms = site->tiling.rectangles;
    uint32_t kept = 0;
    for (uint32_t r = 0, count = site->tiling.count; r < count; r++) {
        bool is_room = number[r] == r;
        rooms[kept] = rooms[r];
        number[r] = kept | -(uint32_t)!is_room;
        kept += is_room;
    }
    site->tiling.count = kept;

    struct link *pairs = site->links.pairs;
    kept = 0;
    for (uint32_t i = 0, count = site->links.count; i < count; i++) {
        struct link link = pairs[kept] = (struct link){number[pairs[i].from], number[pairs[i].to]};
        kept += (link.from != SOLID) & (link.to != SOLID);
    }
    site->links.count = kept;
    site->ends = (struct link){number[site->ends.from], number[site->ends.to]};
    maze_release(site->job, number);
    return MAZE_OK;
}

static enum maze_status hang_doors(struct site *site)
{
    struct maze_rooms *all = maze_alloc_kept(site->job, 1, sizeof *all);
    if (!all)
        return MAZE_OUT_OF_MEMORY;
    *all = (struct maze_rooms){
        .rooms = site->tiling.rectangles,
        .room_count = site->tiling.count,
        .entrance = site->ends.from,
        .exit = site->ends.to,
        .rules = site->recipe->rules,
    };
    site->maze->rooms = all;
    enum maze_status status = place_doors(site->job, site->links, next_sequence(site), all);
    maze_release(site->job, site->links.pairs);
    return status;
}

static enum maze_status carve_rows(struct site *site)
{
    site->maze->has_solid = leaves_solid(site->recipe);
    const struct maze_bitmap *bitmap = maze_use_bitmap(site->job, site->maze);
    return bitmap ? paint_rooms(site->job, site->maze->rooms, bitmap) : MAZE_OUT_OF_MEMORY;
}

enum maze_status build_rooms(struct maze_job *job, const struct recipe *recipe, uint64_t seed,
                             struct maze *maze)
{
    static enum maze_status (*const stages[])(struct site *) = {
        cut_grid,    find_adjacent,   take_walk,       form_rooms, link_rooms,
        choose_ends, erase_dead_ends, keep_only_rooms, hang_doors, carve_rows,
    };
    struct site site = {
        .job = job,
        .recipe = recipe,
        .random = maze_random_seeded(seed),
        .maze = maze,
        .tiling = {.width = maze->width, .height = maze->height},
    };
    enum maze_status status = MAZE_OK;
    for (size_t i = 0; i < COUNT_OF(stages) && !status; i++) {
        status = stages[i](&site);
        if (!status)
            status = maze_checkpoint(job, i + 1, COUNT_OF(stages));
    }
    return status;
}

uint64_t building_bytes(const struct recipe *recipe, uint32_t width, uint32_t height)
{
    /* A rectangle has about three contacts and four neighbours; with one row of them, far fewer. */
    bool one_row = MIN(width, height) <= recipe->rules.max_side;
    uint64_t count = expected_rectangles(&recipe->rules, width, height);
    uint64_t contacts = count * (one_row ? 1 : 3), links = count * (one_row ? 1 : 2);
    bool all_linked =
        recipe->rules.touching && !recipe->rules.merged && recipe->carving == CARVE_ALL;
    uint64_t doors = all_linked ? links : leaves_solid(recipe) ? count / 2 : count;

    uint64_t sweeping = (contacts + width + height) * sizeof(struct link);
    uint64_t walking = (contacts + links + 2 * count) * sizeof(struct link);
    uint64_t finishing = doors * (sizeof(struct maze_door) + sizeof(struct link)) +
                         (leaves_solid(recipe) ? 3 : 2) * maze_plane_bytes(width, height);
    return count * sizeof(struct maze_room) + MAX(MAX(sweeping, walking), finishing);
}
