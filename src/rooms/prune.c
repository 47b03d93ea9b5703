/* A dead end has one neighbour, so the exclusive or of a room's neighbours names it when it is
 * needed, and no lists are. Erasing a dead end can make only that neighbour another. */
#include "rooms/prune.h"

struct tally {
    uint32_t links, neighbours;
};

enum maze_status prune(struct maze_job *job, struct links links, struct link ends, uint32_t count,
                       uint32_t *room_of)
{
    struct tally *tallies = maze_alloc(job, count, sizeof *tallies);
    if (!tallies)
        return MAZE_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < links.count; i++) {
        struct link link = links.pairs[i];
        tallies[link.from].links++;
        tallies[link.from].neighbours ^= link.to;
        tallies[link.to].links++;
        tallies[link.to].neighbours ^= link.from;
    }
    /* The two ends never count as dead. */
    tallies[ends.from].links += 2;
    tallies[ends.to].links += 2;

    for (uint32_t r = 0; r < count; r++) {
        for (uint32_t dead = r; tallies[dead].links == 1;) {
            uint32_t next = tallies[dead].neighbours;
            room_of[dead] = SOLID;
            tallies[dead].links = 0;
            tallies[next].links--;
            tallies[next].neighbours ^= dead;
            dead = next;
        }
    }
    maze_release(job, tallies);
    return MAZE_OK;
}
