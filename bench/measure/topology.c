#include "measure/topology.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/file.h>
#include <unistd.h>

static hwloc_topology_t topology;
static GPtrArray *processors; /* one of each usable core, the best to run on first */

/* The fastest kind of core comes first. Among those, the scheduler put this process on one that
 * was idle, and that is a better guess than any fixed choice. */
static int merit(const struct hwloc_obj *processor, int current_cpu)
{
    int kind = hwloc_cpukinds_get_by_cpuset(topology, processor->cpuset, 0);
    return 2 * kind + hwloc_bitmap_isset(processor->parent->cpuset, (unsigned)current_cpu) *
                          (processor->parent->type == HWLOC_OBJ_CORE);
}

static int compare_merit(const void *left, const void *right, void *current_cpu)
{
    const hwloc_obj_t *a = left, *b = right;
    return merit(*b, *(int *)current_cpu) - merit(*a, *(int *)current_cpu);
}

static void list_processors(void)
{
    int current_cpu = MAX(sched_getcpu(), 0);
    int depth = hwloc_get_type_or_below_depth(topology, HWLOC_OBJ_CORE);
    for (hwloc_obj_t core = NULL; (core = hwloc_get_next_obj_by_depth(topology, depth, core));) {
        hwloc_obj_t first =
            hwloc_get_obj_inside_cpuset_by_type(topology, core->cpuset, HWLOC_OBJ_PU, 0);
        if (first)
            g_ptr_array_add(processors, first);
    }
    g_ptr_array_sort_with_data(processors, compare_merit, &current_cpu);
}

hwloc_topology_t machine_topology(void)
{
    if (processors)
        return topology;
    processors = g_ptr_array_new();
    if (hwloc_topology_init(&topology) != 0)
        return topology = NULL;
    /* With fewer flags, hwloc ignores taskset and binds outside the mask. */
    hwloc_topology_set_flags(topology, HWLOC_TOPOLOGY_FLAG_IS_THISSYSTEM |
                                           HWLOC_TOPOLOGY_FLAG_RESTRICT_TO_CPUBINDING);
    if (hwloc_topology_load(topology) == 0)
        list_processors();
    else
        hwloc_topology_destroy(g_steal_pointer(&topology));
    return topology;
}

unsigned usable_cores(void)
{
    return machine_topology() ? processors->len : 1;
}

static hwloc_obj_t processor_for(unsigned thread)
{
    return processors->pdata[thread % processors->len];
}

const struct hwloc_cache_attr_s *data_cache(unsigned level)
{
    for (hwloc_obj_t above = machine_topology() ? processor_for(0) : NULL; above;
         above = above->parent)
        if (hwloc_obj_type_is_dcache(above->type) && above->attr->cache.depth == level)
            return above->attr->cache.size ? &above->attr->cache : NULL;
    return NULL;
}

/* A lock on the processor's own folder needs no file of ours, and goes when the process does. */
static bool claim(const struct hwloc_obj *processor)
{
    g_autofree char *path = g_strdup_printf("/sys/devices/system/cpu/cpu%u", processor->os_index);
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder < 0 || flock(folder, LOCK_EX | LOCK_NB) == 0)
        return true;
    close(folder);
    return false;
}

void claim_cores(unsigned count)
{
    (void)machine_topology();
    for (unsigned i = 0, claimed = 0; i < processors->len && claimed < count; i++)
        if (claim(processors->pdata[i]))
            g_ptr_array_insert(processors, (int)claimed++, g_ptr_array_steal_index(processors, i));
}

static hwloc_cpuset_t cpus_for(unsigned threads)
{
    hwloc_cpuset_t cpus = hwloc_bitmap_alloc();
    for (unsigned thread = 0; machine_topology() && thread < threads; thread++)
        hwloc_bitmap_or(cpus, cpus, processor_for(thread)->cpuset);
    return cpus;
}

char *worker_cpus(unsigned threads)
{
    char *list = NULL;
    hwloc_cpuset_t cpus = cpus_for(threads);
    hwloc_bitmap_list_asprintf(&list, cpus);
    hwloc_bitmap_free(cpus);
    return list;
}

void pin_process(unsigned threads)
{
    hwloc_cpuset_t cpus = cpus_for(threads);
    if (topology)
        (void)hwloc_set_cpubind(topology, cpus, HWLOC_CPUBIND_THREAD);
    hwloc_bitmap_free(cpus);
}

void pin_thread(unsigned thread)
{
    if (machine_topology())
        (void)hwloc_set_cpubind(topology, processor_for(thread)->cpuset, HWLOC_CPUBIND_THREAD);
}
