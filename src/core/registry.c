#include <maze/generator.h>

#include <string.h>

#define GENERATOR(name) extern const struct maze_generator name##_generator;
#include "generators/generators.def"
#undef GENERATOR

static const struct maze_generator *const built_in[] = {
#define GENERATOR(name) &name##_generator,
#include "generators/generators.def"
#undef GENERATOR
    NULL,
};

const struct maze_generator *const *maze_generators(void)
{
    return built_in;
}

static const struct maze_generator *find_in(const struct maze_generator *const *list,
                                            const char *name)
{
    for (; list && *list; list++)
        if (strcmp((*list)->name, name) == 0)
            return *list;
    return NULL;
}

const struct maze_generator *maze_find_generator(const char *name,
                                                 const struct maze_generator *const *extras)
{
    const struct maze_generator *found = find_in(built_in, name);
    return found ? found : find_in(extras, name);
}
