/* A maze's digest: XXH3 of its width and height as 32-bit numbers, then of each row's planes as
 * 64-bit words, all with the low byte first. */
#ifndef MAZE_ANALYSIS_DIGEST_H
#define MAZE_ANALYSIS_DIGEST_H

#include "core/job.h"

/* A sequential stand-in for `maze` that hashes its rows as they are read, so that a pass made for
 * another purpose serves the digest too. It can be read only once, and lasts as long as the job.
 * Returns NULL when memory runs out. */
const struct maze *digest_tap(struct maze_job *job, const struct maze *maze);

/* Reads whichever rows of the tap nobody has read yet, and gives the digest. */
enum maze_status digest_finish(struct maze_job *job, const struct maze *tap, uint64_t *digest);

#endif
