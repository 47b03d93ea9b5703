/* The classic algorithms as textbooks give them, with no thought for speed. */
#ifndef TESTS_SUPPORT_TEXTBOOK_H
#define TESTS_SUPPORT_TEXTBOOK_H

#include "support/likeness.h"

plain_carver plain_hunt_and_kill, plain_aldous_broder;
plain_carver plain_prim_on_cells, plain_prim_on_edges;
plain_carver plain_grow_newest, plain_grow_oldest, plain_grow_random, plain_grow_mixed;

#endif
