#include "measure/catalogue.h"
#include "measure/plugins.h"

#include <glib.h>

const struct maze_generator *const *extra_generators(void)
{
    static GPtrArray *extras;
    if (!extras)
        extras = g_ptr_array_new();
    g_ptr_array_set_size(extras, 0);
    g_ptr_array_add(extras, (void *)&control_generator);
    for (const struct maze_generator *const *each = plugins_generators(); *each; each++)
        g_ptr_array_add(extras, (void *)*each);
    g_ptr_array_add(extras, NULL);
    return (const struct maze_generator *const *)extras->pdata;
}
