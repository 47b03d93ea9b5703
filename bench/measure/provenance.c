#include "measure/provenance.h"
#include "measure/allocator.h"
#include "measure/channel.h"
#include "measure/kernel.h"
#include "measure/memory.h"
#include "measure/plugins.h"
#include "measure/topology.h"
#include "results/failure.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

#ifdef __clang__
static const char COMPILER[] = "clang " __clang_version__;
#else
static const char COMPILER[] = "gcc " __VERSION__;
#endif

#ifdef __OPTIMIZE__
static const bool IS_OPTIMIZED = true;
#else
static const bool IS_OPTIMIZED = false;
#endif

enum { DEEPEST_CACHE = 5 };

/* Leaves out what is unknown. */
static void set_text(json_t *object, const char *key, const char *text)
{
    if (!text || !*text)
        return;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    json_object_set_new(object, key, json_string(g_strstrip(valid)));
}

static json_t *describe_caches(void)
{
    json_t *caches = json_array();
    for (unsigned level = 1; level <= DEEPEST_CACHE; level++) {
        const struct hwloc_cache_attr_s *cache = data_cache(level);
        if (cache)
            json_array_append_new(caches, json_pack("{si sI si si}", "level", level, "bytes",
                                                    (json_int_t)cache->size, "line_bytes",
                                                    cache->linesize, "ways", cache->associativity));
    }
    return caches;
}

/* The whole machine, whatever part of it this process may use. */
static void add_topology(json_t *machine)
{
    hwloc_topology_t whole;
    if (hwloc_topology_init(&whole) != 0)
        return;
    hwloc_topology_set_flags(whole, HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED |
                                        HWLOC_TOPOLOGY_FLAG_DONT_CHANGE_BINDING);
    if (hwloc_topology_load(whole) == 0) {
        hwloc_obj_t package = hwloc_get_obj_by_type(whole, HWLOC_OBJ_PACKAGE, 0);
        set_text(machine, "cpu", package ? hwloc_obj_get_info_by_name(package, "CPUModel") : NULL);
        int cores = hwloc_get_type_or_below_depth(whole, HWLOC_OBJ_CORE);
        json_object_set_new(machine, "cores",
                            json_integer(hwloc_get_nbobjs_by_depth(whole, cores)));
        char shape[256];
        if (hwloc_topology_export_synthetic(whole, shape, sizeof shape,
                                            HWLOC_TOPOLOGY_EXPORT_SYNTHETIC_FLAG_NO_ATTRS) > 0)
            set_text(machine, "topology", shape);
        set_text(machine, "hwloc",
                 hwloc_obj_get_info_by_name(hwloc_get_root_obj(whole), "hwlocVersion"));
    }
    hwloc_topology_destroy(whole);
}

static void add_kernel_settings(json_t *machine, const char *cpus)
{
    struct kernel_file file;
    read_kernel_file(&file, "/sys/devices/system/cpu/cpu%lu/cpufreq/scaling_governor",
                     strtoul(cpus, NULL, 10));
    set_text(machine, "governor", file.text);

    read_kernel_file(&file, "/sys/kernel/mm/transparent_hugepage/enabled");
    g_auto(GStrv) around_choice = g_strsplit_set(file.text, "[]", 3);
    set_text(machine, "transparent_huge_pages", around_choice[0] ? around_choice[1] : NULL);
}

/* The other threads that want a core at each of several looks. The kernel's load average would
 * still show the build, or the run before this one. */
static double current_load(void)
{
    double least = INFINITY;
    for (int look = 0; look < 5 && least > 0; look++) {
        g_usleep(look ? 2000 : 0);
        struct kernel_file file;
        read_kernel_file(&file, "/proc/loadavg");
        g_auto(GStrv) fields = g_strsplit(file.text, " ", 4);
        least = fmin(least, g_strv_length(fields) < 4 ? 0 : g_ascii_strtod(fields[3], NULL) - 1);
    }
    return least;
}

json_t *describe_machine(unsigned threads)
{
    json_t *machine = json_object();
    add_topology(machine);
    json_object_set_new(machine, "caches", describe_caches());
    json_object_set_new(machine, "memory_bytes", json_integer((json_int_t)memory_capacity()));
    struct utsname system;
    if (uname(&system) == 0) {
        set_text(machine, "architecture", system.machine);
        set_text(machine, "kernel", system.release);
    }
    g_autofree char *cpus = worker_cpus(threads);
    set_text(machine, "pinned_to", cpus);
    add_kernel_settings(machine, cpus);
    json_object_set_new(machine, "load", json_real(current_load()));
    return machine;
}

/* Tells two builds of one version apart. */
static json_t *fingerprint(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    if (!file)
        return json_null();
    uint64_t hash = XXH3_64bits(g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
    return json_sprintf("%016" G_GINT64_MODIFIER "x", hash);
}

json_t *describe_build(enum maze_simd simd_cap)
{
    json_t *build = json_object();
    set_text(build, "version", MAZE_VERSION);
    json_object_set_new(build, "id", fingerprint("/proc/self/exe"));
    set_text(build, "compiler", COMPILER);
    set_text(build, "flags", BUILD_FLAGS);
    json_object_set_new(build, "optimized", json_boolean(IS_OPTIMIZED));
    json_object_set_new(build, "sanitized", json_boolean(*BUILD_SANITIZERS));
    set_text(build, "simd", maze_simd_name(maze_simd_in_use(simd_cap)));
    set_text(build, "jemalloc", allocator_version());
    json_object_set_new(build, "worker_protocol", json_integer(WORKER_PROTOCOL));

    g_autoptr(json_t) plugins = json_object();
    for (const struct maze_generator *const *each = plugins_generators(); *each; each++)
        json_object_set_new(plugins, (*each)->name, fingerprint(plugins_path_of(*each)));
    if (json_object_size(plugins) > 0)
        json_object_set(build, "plugins", plugins);
    return build;
}

json_t *describe_other_build(const char *program, GError **error)
{
    g_autofree char *found = g_find_program_in_path(program);
    if (!found) {
        fail_with(error, "there is no program %s; give the path of another mazebench", program);
        return NULL;
    }
    const char *command[] = {program, "worker", "build", NULL};
    g_autofree char *answer = NULL;
    if (!g_spawn_sync(NULL, (char **)command, NULL,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &answer, NULL,
                      NULL, error))
        return NULL;
    g_autoptr(json_t) build = json_loads(answer, 0, NULL);
    json_int_t protocol = json_integer_value(json_object_get(build, "worker_protocol"));
    if (protocol == WORKER_PROTOCOL)
        return g_steal_pointer(&build);
    fail_with(error,
              protocol ? "%s is a mazebench whose workers cannot serve this one; run each alone, "
                         "and use 'mazebench compare'"
                       : "%s is not a mazebench program",
              program);
    return NULL;
}
