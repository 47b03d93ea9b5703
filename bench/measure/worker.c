#include "measure/worker.h"
#include "measure/allocator.h"
#include "measure/clock.h"
#include "measure/counters.h"
#include "measure/environment.h"
#include "measure/footprint.h"
#include "measure/kernel.h"
#include "measure/memory.h"
#include "measure/sampler.h"
#include "text/units.h"

#include <maze/verify.h>

#include <math.h>
#include <sys/prctl.h>
#include <unistd.h>

/* A limit is on the bytes that a generator asks for. Rounding and huge pages may add this much
 * before the driver takes growth for a runaway. */
static const double RESIDENT_FACTOR = 1.5, RESIDENT_SLACK_BYTES = 16 << 20;

/* Part of the margin that `available_memory` leaves. */
static const double AVAILABLE_FACTOR = 1.05;

/* The timeout is on generation. The check has a far looser one, for rows that never come. */
static const double CHECK_GRACE_SECONDS = 5, CHECK_SECONDS_PER_CELL = 1e-7;

struct batch {
    const struct order *order;
    struct maze_request request;
    struct maze_env env;
    uint64_t available;
    double resident_ceiling; /* that the machine sets */
    uint32_t mazes_done;
    struct counters counters;
    struct times clock_cost; /* of an empty timed region */
    struct times generating;
    int64_t verifying;
    struct sample sample;
};

static struct channel *channel;

static bool note_progress(void *context, double share_of_maze)
{
    const struct batch *batch = context;
    double share = (batch->mazes_done + share_of_maze) / batch->order->batch;
    atomic_store_explicit(&channel->share, share, memory_order_relaxed);
    return true;
}

static void note_overflow(void)
{
    channel->stage = STAGE_OVERFLOWED;
}

static void enter_stage(struct batch *batch, enum stage stage, double seconds,
                        double resident_ceiling)
{
    channel->deadline = seconds > 0 ? g_get_monotonic_time() + (int64_t)ceil(seconds * 1e6) : 0;
    channel->resident_ceiling = (uint64_t)fmin(resident_ceiling, 0x1p62);
    note_progress(batch, 0);
    channel->stage = stage;
}

/* Gives the sample a status other than `ok`, and returns false. */
G_GNUC_PRINTF(3, 4)
static bool fail(struct batch *batch, enum sample_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(channel->cause, sizeof channel->cause, format, arguments);
    va_end(arguments);
    batch->sample.status = status;
    return false;
}

static bool fail_as(struct batch *batch, const struct maze_error *error)
{
    enum sample_status status = error->status == MAZE_OUT_OF_MEMORY    ? SAMPLE_OUT_OF_MEMORY
                                : error->status == MAZE_STACK_OVERFLOW ? SAMPLE_STACK_OVERFLOW
                                                                       : SAMPLE_CRASHED;
    if (batch->request.seed == batch->order->seed)
        return fail(batch, status, "%s", error->message);
    return fail(batch, status, "%s (with seed %" G_GUINT64_FORMAT ")", error->message,
                batch->request.seed);
}

static bool fits(struct batch *batch, const char *verb, double bytes, uint64_t limit)
{
    return bytes <= (double)limit ||
           fail(batch, SAMPLE_OUT_OF_MEMORY, "it %s %s, and may have %s", verb,
                human(bytes, UNIT_BYTES).text, human((double)limit, UNIT_BYTES).text);
}

static struct times measure_clock_cost(void)
{
    struct times least = {INT64_MAX, INT64_MAX};
    for (int i = 0; i < 16; i++) {
        struct times empty = stopwatch_stop(stopwatch_start());
        least = (struct times){MIN(least.wall, empty.wall), MIN(least.cpu, empty.cpu)};
    }
    return least;
}

/* Everything that a process pays for once is paid here, outside the timed region. */
static void set_up(struct batch *batch)
{
    const struct conditions *conditions = &batch->order->conditions;
    set_kernel_value("/proc/self/oom_score_adj", "1000"); /* the driver must outlive a shortage */
    prctl(PR_SET_THP_DISABLE, conditions->small_pages, 0, 0, 0);
    on_stack_overflow(note_overflow);
    batch->counters = counters_open(hardware_events);

    batch->env = make_environment(batch->order->threads, conditions->simd_cap);
    batch->env.allocator = allocator_open(!conditions->small_pages);
    batch->env.progress = (struct maze_progress){.report = note_progress, .context = batch};
    batch->env.small_pages = conditions->small_pages;
    start_threads(&batch->env);
    touch_program();

    batch->available = batch->env.memory_limit;
    batch->resident_ceiling =
        resident_bytes(getpid()) + (double)batch->available * AVAILABLE_FACTOR;
    if (conditions->memory_limit)
        batch->env.memory_limit = MIN(conditions->memory_limit, batch->available);
    batch->clock_cost = measure_clock_cost();
}

/* The timed region. */
static struct maze *time_generation(struct batch *batch, struct times *times,
                                    struct maze_error *error)
{
    counters_start(&batch->counters);
    struct times start = stopwatch_start();
    struct maze *maze = maze_generate(&batch->request, &batch->env, error);
    *times = stopwatch_stop(start);
    counters_stop(&batch->counters);
    return maze;
}

static void record_memory(double *measures, const struct maze_usage *usage,
                          const struct baseline *before)
{
    struct footprint growth = footprint_since(*before, (double)usage->stack_peak_bytes);
    struct heap_cost heap = allocator_cost();
    measures[HEAP_PEAK_BYTES] = (double)usage->heap_peak_bytes + heap.malloc_bytes;
    measures[STACK_PEAK_BYTES] = fmax((double)usage->stack_peak_bytes, growth.stack_bytes);
    measures[ALLOCATOR_PEAK_BYTES] = heap.peak_bytes;
    measures[RSS_PEAK_BYTES] = growth.resident_bytes;
    measures[PAGE_FAULTS] = growth.page_faults;
    if (usage->max_depth > 0) {
        measures[MAX_DEPTH] = (double)usage->max_depth;
        measures[PATH_PEAK_BYTES] = (double)usage->path_peak_bytes;
    }
}

static void begin_generating(struct batch *batch)
{
    const struct conditions *conditions = &batch->order->conditions;
    double ceiling = batch->resident_ceiling;
    if (conditions->memory_limit)
        ceiling = fmin(ceiling, resident_bytes(getpid()) + RESIDENT_SLACK_BYTES +
                                    (double)conditions->memory_limit * RESIDENT_FACTOR);
    enter_stage(batch, STAGE_GENERATING, conditions->timeout, ceiling);
}

/* Returns NULL if the maze failed, or passed a limit. Reading the kernel's figures takes longer
 * than a small maze does, so only the first has its memory recorded. */
static struct maze *generate(struct batch *batch, bool first)
{
    allocator_reset();
    reset_stack();
    struct baseline before = first ? footprint_begin() : (struct baseline){0};
    begin_generating(batch);
    struct times times;
    struct maze_error error = {MAZE_BAD_ARGUMENT, "the generator failed and gave no reason"};
    struct maze *maze = time_generation(batch, &times, &error);
    if (!maze) {
        fail_as(batch, &error);
        return NULL;
    }
    batch->generating.wall += MAX(times.wall - batch->clock_cost.wall, 1);
    batch->generating.cpu += MAX(times.cpu - batch->clock_cost.cpu, 1);

    struct sample measured = batch->sample;
    if (first)
        record_memory(measured.measures, &maze->usage, &before);
    double timeout = batch->order->conditions.timeout;
    double bytes = measured.measures[HEAP_PEAK_BYTES] + measured.measures[STACK_PEAK_BYTES];
    if (timeout > 0 && (double)times.wall > timeout * 1e9) {
        fail(batch, SAMPLE_TIMEOUT, "it ended after the time limit");
    } else if (fits(batch, "took", bytes, batch->env.memory_limit)) {
        batch->sample = measured;
        return maze;
    }
    maze_free(maze);
    return NULL;
}

/* The user's memory limit is on generation alone. */
static struct maze_env begin_checking(struct batch *batch)
{
    double timeout = batch->order->conditions.timeout;
    double grace =
        CHECK_GRACE_SECONDS + CHECK_SECONDS_PER_CELL * (double)cells_in(batch->order->size);
    enter_stage(batch, STAGE_VERIFYING, timeout > 0 ? timeout + grace : 0, batch->resident_ceiling);
    struct maze_env env = batch->env;
    env.memory_limit = batch->available;
    return env;
}

static bool verify(struct batch *batch, const struct maze *maze, const struct maze_env *env)
{
    const struct grid_size *size = &batch->order->size;
    if (maze->width != size->width || maze->height != size->height)
        return fail(batch, SAMPLE_INVALID, "it made a maze of another size");
    struct maze_verdict verdict;
    struct maze_error error = {MAZE_BAD_INPUT, "the maze's rows could not be read"};
    int64_t start = clock_ns(CLOCK_MONOTONIC);
    if (maze_verify(maze, env, &verdict, &error))
        return fail_as(batch, &error);
    batch->verifying += clock_ns(CLOCK_MONOTONIC) - start;
    return verdict.valid || fail(batch, SAMPLE_INVALID, "with seed %" G_GUINT64_FORMAT ", %s",
                                 batch->request.seed, verdict.flaw);
}

static bool describe(struct batch *batch, const struct maze *maze, const struct maze_env *env)
{
    struct sample *sample = &batch->sample;
    struct maze_texture texture;
    struct maze_error error;
    if (maze_survey(maze, env, NULL, &sample->digest, &texture, &error))
        return fail_as(batch, &error);
    sample->has_digest = true;
    sample->measures[DEAD_END_SHARE] = (double)texture.dead_ends / (double)texture.cells;
    sample->measures[HORIZONTAL_SHARE] =
        (double)texture.horizontal / (double)(texture.horizontal + texture.vertical);
    return true;
}

static bool measure_maze(struct batch *batch, bool first)
{
    struct maze *maze = generate(batch, first);
    if (!maze)
        return false;
    struct maze_env env = begin_checking(batch);
    bool valid = verify(batch, maze, &env) && (!first || describe(batch, maze, &env));
    maze_free(maze);
    return valid;
}

static void measure_batch(struct batch *batch)
{
    uint32_t mazes = batch->order->batch;
    set_up(batch);
    /* The estimate guards the machine. The user's limit is held against what the maze takes. */
    uint64_t estimate = maze_estimate_memory(&batch->request);
    if (!fits(batch, "would need about", (double)estimate, batch->available))
        return;
    wake_free_memory(MIN(estimate, batch->env.memory_limit), batch->available / 2);
    for (; batch->mazes_done < mazes; batch->mazes_done++, batch->request.seed++)
        if (!measure_maze(batch, batch->mazes_done == 0))
            return;
    double *measures = batch->sample.measures;
    measures[WALL_NS] = (double)batch->generating.wall / mazes;
    measures[CPU_NS] = (double)batch->generating.cpu / mazes;
    measures[VERIFY_NS] = (double)batch->verifying / mazes;
    counters_finish(&batch->counters, mazes, measures);
}

void carry_out(const struct order *order, const struct maze_spec *spec, struct channel *shared)
{
    struct batch batch = {
        .order = order,
        .request = {*spec, order->size.width, order->size.height, order->seed},
        .sample = sample_for(order),
    };
    channel = shared;
    batch.sample.status = SAMPLE_OK;
    if (order->batch > 0)
        measure_batch(&batch);
    channel_put_sample(channel, &batch.sample);
}
