#include "measure/counters.h"

#include <linux/perf_event.h>
#include <math.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

const struct event hardware_events[MAX_EVENTS] = {
    {CYCLES, PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES},
    {INSTRUCTIONS, PERF_TYPE_HARDWARE, PERF_COUNT_HW_INSTRUCTIONS},
    {CACHE_MISSES, PERF_TYPE_HARDWARE, PERF_COUNT_HW_CACHE_MISSES},
    {TLB_MISSES, PERF_TYPE_HW_CACHE,
     PERF_COUNT_HW_CACHE_DTLB | PERF_COUNT_HW_CACHE_OP_READ << 8 |
         PERF_COUNT_HW_CACHE_RESULT_MISS << 16},
    {BRANCH_MISSES, PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_MISSES},
};

struct counters counters_open(const struct event events[MAX_EVENTS])
{
    struct counters counters = {.events = events};
    for (size_t i = 0; i < MAX_EVENTS; i++) {
        struct perf_event_attr attributes = {
            .size = sizeof attributes,
            .type = events[i].type,
            .config = events[i].config,
            .read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING,
            .disabled = 1,
            .inherit = 1,
            .exclude_kernel = 1,
            .exclude_hv = 1,
        };
        counters.descriptors[i] =
            (int)syscall(SYS_perf_event_open, &attributes, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);
    }
    return counters;
}

static void tell_all(const struct counters *counters, unsigned long request)
{
    for (size_t i = 0; i < MAX_EVENTS; i++)
        if (counters->descriptors[i] >= 0)
            ioctl(counters->descriptors[i], request, 0);
}

void counters_start(const struct counters *counters)
{
    tell_all(counters, PERF_EVENT_IOC_ENABLE);
}

void counters_stop(const struct counters *counters)
{
    tell_all(counters, PERF_EVENT_IOC_DISABLE);
}

/* With more events than counters the kernel takes turns, so a count is scaled up to all the time
 * for which it was wanted. */
static double read_count(int descriptor)
{
    struct {
        uint64_t count, enabled, running;
    } reading;
    if (read(descriptor, &reading, sizeof reading) != sizeof reading || reading.running == 0)
        return NAN;
    return (double)reading.count * (double)reading.enabled / (double)reading.running;
}

void counters_finish(const struct counters *counters, uint32_t mazes, double measures[MEASURES])
{
    for (size_t i = 0; i < MAX_EVENTS; i++) {
        int descriptor = counters->descriptors[i];
        measures[counters->events[i].measure] =
            descriptor >= 0 ? read_count(descriptor) / mazes : NAN;
        if (descriptor >= 0)
            close(descriptor);
    }
}
