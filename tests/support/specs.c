#include "support/specs.h"

static void add_choices(GPtrArray *specs, const char *name, const struct maze_option *option)
{
    for (size_t i = 0; option->choices && option->choices[i]; i++)
        if (i != option->default_value)
            g_ptr_array_add(specs,
                            g_strdup_printf("%s:%s=%s", name, option->name, option->choices[i]));
}

GStrv every_spec(void)
{
    GPtrArray *specs = g_ptr_array_new();
    for (const struct maze_generator *const *each = maze_generators(); *each; each++) {
        g_ptr_array_add(specs, g_strdup((*each)->name));
        for (const struct maze_option *option = (*each)->options; option && option->name; option++)
            add_choices(specs, (*each)->name, option);
    }
    g_ptr_array_add(specs, NULL);
    return (GStrv)g_ptr_array_free(specs, FALSE);
}
