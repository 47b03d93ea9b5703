/* The plug-in's path goes beside the JSON, after a newline, because it need not be UTF-8. */
#include "measure/order.h"

#include <string.h>

static const char SHAPE[] = "{ss sI sI sI sI sI sf sI sI sb}";

char *encode_order(const struct order *order)
{
    const struct conditions *conditions = &order->conditions;
    g_autoptr(json_t) object = json_pack(
        SHAPE, "spec", order->spec, "width", (json_int_t)order->size.width, "height",
        (json_int_t)order->size.height, "seed", (json_int_t)order->seed, "batch",
        (json_int_t)order->batch, "threads", (json_int_t)order->threads, "timeout",
        conditions->timeout, "memory_limit", (json_int_t)conditions->memory_limit, "simd_cap",
        (json_int_t)conditions->simd_cap, "small_pages", conditions->small_pages);
    g_autofree char *text = json_dumps(object, JSON_COMPACT);
    return g_strjoin("\n", text, order->plugin, NULL);
}

json_t *decode_order(const char *text, struct order *order)
{
    const char *end = strchrnul(text, '\n'), *spec;
    g_autoptr(json_t) object = json_loadb(text, (size_t)(end - text), 0, NULL);
    json_int_t width, height, seed, batch, threads, memory_limit, simd_cap;
    double timeout;
    int small_pages;
    if (json_unpack(object, SHAPE, "spec", &spec, "width", &width, "height", &height, "seed", &seed,
                    "batch", &batch, "threads", &threads, "timeout", &timeout, "memory_limit",
                    &memory_limit, "simd_cap", &simd_cap, "small_pages", &small_pages) != 0)
        return NULL;
    *order = (struct order){
        .spec = spec,
        .plugin = *end ? end + 1 : NULL,
        .size = {(uint32_t)width, (uint32_t)height},
        .seed = (uint64_t)seed,
        .batch = (uint32_t)batch,
        .threads = (unsigned)threads,
        .conditions = {timeout, (uint64_t)memory_limit, (enum maze_simd)simd_cap, small_pages},
    };
    return g_steal_pointer(&object);
}
