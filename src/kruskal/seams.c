#include "kruskal/seams.h"
#include "kruskal/disjoint_sets.h"

enum { WALLS_BETWEEN_CHECKPOINTS = 1 << 16 };

static void open_late_wall(const struct plan *plan, uint32_t slot, uint32_t wall,
                           struct maze_bitmap *bitmap)
{
    struct tile tile = tile_at(plan, slot / plan->most_late_walls);
    uint32_t cell = wall / 2;
    maze_carve(bitmap, tile.x + cell % tile.stride, tile.y + cell / tile.stride,
               wall % 2 ? MAZE_SOUTH : MAZE_EAST);
}

bool late_walls_alloc(struct maze_job *job, const struct plan *plan, struct late_walls *late)
{
    late->slots = maze_alloc(job, late_wall_slots(plan), sizeof *late->slots);
    late->counts = late->slots ? maze_alloc(job, tile_count(plan), sizeof *late->counts) : NULL;
    return late->counts != NULL;
}

static void list_late_walls(const struct plan *plan, struct late_walls late, uint64_t *key)
{
    for (size_t tile = 0; tile < tile_count(plan); tile++) {
        uint32_t first = (uint32_t)tile * plan->most_late_walls;
        for (uint32_t slot = first; slot < first + late.counts[tile]; slot++)
            *key++ = weight_key(late.slots[slot].weight, slot);
    }
}

enum maze_status join_tiles(struct maze_job *job, const struct plan *plan, struct late_walls late,
                            struct weight_sort sort, struct maze_bitmap *bitmap)
{
    uint32_t walls = 0, seam_cells = (uint32_t)seam_cell_count(plan);
    for (size_t tile = 0; tile < tile_count(plan); tile++)
        walls += late.counts[tile];
    if (walls > plan->tile_cells) {
        void *spare = maze_alloc(job, walls, sizeof *sort.keys);
        if (!spare || !weight_sort_alloc(job, walls, spare, &sort))
            return MAZE_OUT_OF_MEMORY;
    }
    struct sets sets;
    if (!sets_alloc(job, seam_cells, &sets))
        return MAZE_OUT_OF_MEMORY;
    for (uint32_t cell = 0; cell < seam_cells; cell++)
        sets.parent[cell] = cell;
    list_late_walls(plan, late, sort.keys);
    if (weight_sort_run(&sort, walls, job))
        return MAZE_CANCELLED;

    for (uint32_t i = 0; i < walls; i++) {
        if (i % WALLS_BETWEEN_CHECKPOINTS == 0 && maze_checkpoint(job, i, walls))
            return MAZE_CANCELLED;
        uint32_t slot = key_item(sort.keys[i]);
        const uint32_t *sides = late.slots[slot].seam_cells;
        uint32_t a = sets_root(sets, sets_climb(sets, sides[0]));
        uint32_t b = sets_root(sets, sets_climb(sets, sides[1]));
        if (a != b) {
            sets_merge(sets, a, b);
            open_late_wall(plan, slot, late.slots[slot].wall, bitmap);
        }
    }
    return MAZE_OK;
}

/* A seam cell is in two tiles, and each of them puts off about one wall for it. */
uint64_t seams_bytes(const struct plan *plan)
{
    uint64_t walls = 2 * seam_cell_count(plan);
    uint64_t sort_bytes = walls * sizeof(uint64_t) + weight_sort_bytes(walls);
    return late_wall_slots(plan) * sizeof(struct late_wall) + tile_count(plan) * sizeof(uint32_t) +
           seam_cell_count(plan) * SETS_MEMBER_BYTES + (walls > plan->tile_cells ? sort_bytes : 0);
}
