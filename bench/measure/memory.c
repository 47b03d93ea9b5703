/* Figures that cannot be read are NaN, which fmin passes over. */
#include "measure/memory.h"
#include "measure/kernel.h"

#include <glib.h>
#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>

static const double USABLE_SHARE = 0.9;
static const double UNLIMITED = 0x1p62;

enum { SMALLEST_PAGE = 4096, HUGE_PAGE = 2 << 20, WAKE_MARGIN = 4 << 20, MOST_TO_WAKE = 1 << 30 };

struct allowance {
    double capacity, available;
};

struct cgroup_version {
    const char *marker; /* in /proc/self/cgroup, before the group's path */
    const char *root, *limit, *usage;
    const char *cache_keys[2]; /* in memory.stat: usage that the kernel takes back at need */
};

static const struct cgroup_version cgroup_versions[] = {
    {"0::", "/sys/fs/cgroup", "memory.max", "memory.current", {"active_file ", "inactive_file "}},
    {":memory:",
     "/sys/fs/cgroup/memory",
     "memory.limit_in_bytes",
     "memory.usage_in_bytes",
     {"total_active_file ", "total_inactive_file "}},
};

static void restrict_to(struct allowance *allowance, double limit, double used)
{
    allowance->capacity = fmin(allowance->capacity, limit);
    allowance->available = fmin(allowance->available, limit - fmax(used, 0));
}

static void apply_group(struct allowance *allowance, const struct cgroup_version *version,
                        const char *group)
{
    struct kernel_file file;
    read_kernel_file(&file, "%s%s/%s", version->root, group, version->limit);
    double limit = kernel_value(&file, "");
    if (!(limit < UNLIMITED))
        return;
    read_kernel_file(&file, "%s%s/%s", version->root, group, version->usage);
    double used = kernel_value(&file, "");
    read_kernel_file(&file, "%s%s/memory.stat", version->root, group);
    for (size_t i = 0; i < G_N_ELEMENTS(version->cache_keys); i++)
        used -= fmax(kernel_value(&file, version->cache_keys[i]), 0);
    restrict_to(allowance, limit, used);
}

/* A limit on any group above this process's own holds too. */
static void apply_groups(struct allowance *allowance, const struct cgroup_version *version)
{
    struct kernel_file membership;
    read_kernel_file(&membership, "/proc/self/cgroup");
    char *group = strstr(membership.text, version->marker);
    if (!group)
        return;
    group += strlen(version->marker);
    for (char *end = strchrnul(group, '\n'); end; end = strrchr(group, '/')) {
        *end = '\0';
        apply_group(allowance, version, group);
    }
}

static void apply_ulimit(struct allowance *allowance, struct rlimit limit, const char *usage_key)
{
    if (limit.rlim_cur == RLIM_INFINITY)
        return;
    struct kernel_file status;
    read_kernel_file(&status, "/proc/self/status");
    restrict_to(allowance, (double)limit.rlim_cur, kernel_value(&status, usage_key));
}

static struct allowance find_allowance(void)
{
    struct kernel_file machine;
    read_kernel_file(&machine, "/proc/meminfo");
    struct allowance allowance = {fmin(kernel_value(&machine, "MemTotal:"), UNLIMITED),
                                  fmin(kernel_value(&machine, "MemAvailable:"), UNLIMITED)};
    for (size_t i = 0; i < G_N_ELEMENTS(cgroup_versions); i++)
        apply_groups(&allowance, &cgroup_versions[i]);
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0)
        apply_ulimit(&allowance, limit, "VmSize:");
    if (getrlimit(RLIMIT_DATA, &limit) == 0)
        apply_ulimit(&allowance, limit, "VmData:");
    return allowance;
}

uint64_t memory_capacity(void)
{
    return (uint64_t)find_allowance().capacity;
}

uint64_t available_memory(void)
{
    return (uint64_t)fmax(find_allowance().available * USABLE_SHARE, 1);
}

void wake_free_memory(uint64_t bytes, uint64_t at_most)
{
    size_t length = MIN(MIN(bytes + bytes / 4 + WAKE_MARGIN, MOST_TO_WAKE), at_most);
    length -= length % HUGE_PAGE; /* a ragged end would be hundreds of small pages */
    char *block = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        return;
    (void)madvise(block, length, MADV_HUGEPAGE);
    for (size_t offset = 0; offset < length; offset += SMALLEST_PAGE)
        ((volatile char *)block)[offset] = 1;
    munmap(block, length);
}
