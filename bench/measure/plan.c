#include "measure/plan.h"
#include "measure/catalogue.h"
#include "measure/plugins.h"
#include "text/units.h"

enum { CELLS_PER_BATCH = 1024 * 1024, LARGEST_BATCH = 128 };

void plan_clear(struct plan *plan)
{
    g_strfreev(plan->specs);
    g_clear_pointer(&plan->sizes, g_array_unref);
    g_clear_pointer(&plan->threads, g_array_unref);
}

static size_t build_count(const struct plan *plan)
{
    return plan->against ? 2 : 1;
}

size_t plan_entrant_count(const struct plan *plan)
{
    return g_strv_length(plan->specs) * build_count(plan) * plan->threads->len;
}

/* A generator's two builds are neighbours, so that they run moments apart. */
struct entrant plan_entrant(const struct plan *plan, size_t index)
{
    size_t pair = index / build_count(plan);
    return (struct entrant){
        .spec = plan->specs[pair / plan->threads->len],
        .threads = g_array_index(plan->threads, unsigned, pair % plan->threads->len),
        .other_build = index % build_count(plan) == 1,
    };
}

unsigned plan_most_threads(const struct plan *plan)
{
    return g_array_index(plan->threads, unsigned, plan->threads->len - 1);
}

uint32_t plan_rounds(const struct plan *plan)
{
    return plan->shards ? (plan->reps - plan->shard + plan->shards - 1) / plan->shards : plan->reps;
}

uint32_t plan_rep(const struct plan *plan, uint32_t round)
{
    return round * MAX(plan->shards, 1) + plan->shard;
}

uint32_t batch_for(struct grid_size size)
{
    return (uint32_t)MIN((CELLS_PER_BATCH + cells_in(size) - 1) / cells_in(size), LARGEST_BATCH);
}

struct order plan_order(const struct plan *plan, struct entrant entrant, struct grid_size size,
                        uint32_t rep)
{
    struct maze_spec spec = {0};
    (void)maze_parse_spec(entrant.spec, extra_generators(), &spec, NULL);
    return (struct order){
        .spec = entrant.spec,
        .plugin = plugins_path_of(spec.generator),
        .size = size,
        .seed = plan->seed + (uint64_t)rep * LARGEST_BATCH,
        .batch = batch_for(size),
        .threads = entrant.threads,
        .conditions = plan->conditions,
    };
}

/* A setting of 0 is one that is not in use. */
static json_t *number_or_null(double value)
{
    return value > 0 ? json_real(value) : json_null();
}

static json_t *count_or_null(uint64_t value)
{
    return value ? json_integer((json_int_t)MIN(value, INT64_MAX)) : json_null();
}

json_t *plan_to_json(const struct plan *plan)
{
    json_t *specs = json_array(), *sizes = json_array(), *threads = json_array();
    for (char **spec = plan->specs; *spec; spec++)
        json_array_append_new(specs, json_string(*spec));
    for (size_t i = 0; i < plan->sizes->len; i++) {
        struct grid_size size = plan_size(plan, i);
        json_array_append_new(sizes, json_string(human_size(size.width, size.height).text));
    }
    for (size_t i = 0; i < plan->threads->len; i++)
        json_array_append_new(threads, json_integer(g_array_index(plan->threads, unsigned, i)));

    json_t *object = json_object();
    json_object_set_new(object, "generators", specs);
    json_object_set_new(object, "baseline", json_string(plan->baseline));
    json_object_set_new(object, "sizes", sizes);
    json_object_set_new(object, "threads", threads);
    json_object_set_new(object, "seed", json_sprintf("%" G_GUINT64_FORMAT, plan->seed));
    json_object_set_new(object, "reps", count_or_null(plan->reps));
    json_object_set_new(object, "budget", number_or_null(plan->reps ? 0 : plan->budget));
    json_object_set_new(object, "timeout", number_or_null(plan->conditions.timeout));
    json_object_set_new(object, "memory_limit", count_or_null(plan->conditions.memory_limit));
    json_object_set_new(object, "huge_pages",
                        json_string(plan->conditions.small_pages ? "off" : "on"));
    json_object_set_new(object, "against", json_boolean(plan->against));
    if (plan->shards)
        json_object_set_new(object, "shards", json_integer(plan->shards));
    return object;
}
