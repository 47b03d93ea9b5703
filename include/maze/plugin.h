/* All that a plug-in needs: a shared object that defines `maze_plugin_generators`. The program that
 * loads it supplies libmaze, so the plug-in need not link to it. */
#ifndef MAZE_PLUGIN_H
#define MAZE_PLUGIN_H

#include <maze/generator.h>

MAZE_BEGIN_API

/* Defined by the plug-in: its generators, ended by NULL. */
extern const struct maze_generator *const maze_plugin_generators[];

MAZE_END_API

#endif
