#include "kruskal/seams.h"
#include "kruskal/disjoint_sets.h"
#include "kruskal/weight_sort.h"

enum { WALLS_BETWEEN_CHECKPOINTS = 1 << 16 };

static void open_late_wall(const struct plan *plan, uint32_t slot, uint32_t wall,
                           struct maze_bitmap *bitmap)
{
    struct tile tile = tile_at(plan, slot / plan->most_late_walls);
    uint32_t cell = wall / 2;
    maze_carve(bitmap, tile.x + cell % tile.stride, tile.y + cell / tile.stride,
               wall % 2 ? MAZE_SOUTH : MAZE_EAST);
}

enum maze_status join_tiles(struct maze_job *job, const struct plan *plan,
                            const struct late_wall *late_walls, struct maze_bitmap *bitmap)
{
    uint32_t walls = (uint32_t)late_wall_slots(plan);
    uint32_t seam_cells = (uint32_t)seam_cell_count(plan);
    struct sets sets;
    struct weight_sort sort;
    if (!sets_alloc(job, seam_cells, &sets) || !weight_sort_alloc(job, walls, &sort))
        return MAZE_OUT_OF_MEMORY;
    for (uint32_t cell = 0; cell < seam_cells; cell++)
        sets.parent[cell] = cell;
    for (uint32_t slot = 0; slot < walls; slot++)
        sort.keys[slot] = weight_key(late_walls[slot].weight, slot);
    if (weight_sort_run(&sort, walls, job))
        return MAZE_CANCELLED;

    for (uint32_t i = 0; i < walls; i++) {
        if (i % WALLS_BETWEEN_CHECKPOINTS == 0 && maze_checkpoint(job, i, walls))
            return MAZE_CANCELLED;
        uint32_t slot = key_item(sort.keys[i]);
        const uint32_t *sides = late_walls[slot].seam_cells;
        uint32_t a = sets_root(sets, sets_climb(sets, sides[0]));
        uint32_t b = sets_root(sets, sets_climb(sets, sides[1]));
        if (a != b) {
            sets_merge(sets, a, b);
            open_late_wall(plan, slot, late_walls[slot].wall, bitmap);
        }
    }
    return MAZE_OK;
}

uint64_t join_tiles_bytes(const struct plan *plan)
{
    return seam_cell_count(plan) * SETS_MEMBER_BYTES + weight_sort_bytes(late_wall_slots(plan));
}
