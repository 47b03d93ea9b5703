#include "sweep/stopwatch.h"
#include "cli/arguments.h"
#include "measure/environment.h"
#include "results/statistics.h"
#include "text/units.h"

#include <errno.h>
#include <ftw.h>
#include <math.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MIN_RUNS = 3, MAX_RUNS = 1000 };
enum { ENOUGH_NANOSECONDS = 30000000, TOO_MANY_NANOSECONDS = 300000000 };

typedef const char *attempt(const struct stopwatch *stopwatch, struct workpiece *piece);

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

/* Three runs outvote one that was disturbed, which matters less in a long one. */
static bool is_enough(size_t runs, double nanoseconds)
{
    return runs == MAX_RUNS ||
           nanoseconds >= (runs < MIN_RUNS ? TOO_MANY_NANOSECONDS : ENOUGH_NANOSECONDS);
}

static struct timing repeat(attempt *run, const struct stopwatch *stopwatch,
                            struct workpiece *piece)
{
    double times[MAX_RUNS], total = 0;
    size_t runs = 0;
    while (!is_enough(runs, total)) {
        piece->seed = runs + 1;
        double start = now();
        const char *trouble = run(stopwatch, piece);
        times[runs] = now() - start;
        if (trouble)
            return (struct timing){NAN, trouble};
        total += times[runs++];
    }
    sort_values(times, runs);
    return (struct timing){quantile(times, runs, 0.5), NULL};
}

static const char *cause_of_death(int status)
{
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM ? "timeout" : "CRASHED";
}

static void set_alarm(void *seconds)
{
    alarm(*(unsigned *)seconds);
}

static const char *run_program(const struct stopwatch *stopwatch, const char *arguments,
                               struct grid_size size, unsigned timeout)
{
    g_autoptr(GString) line = g_string_new(arguments);
    g_string_replace(line, "SIZE", human_size(size.width, size.height).text, 0);
    g_string_prepend(line, " ");
    g_auto(GStrv) argv = g_strsplit(line->str, " ", -1);
    g_free(argv[0]);
    argv[0] = g_strdup(stopwatch->program);

    int status;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_sync(NULL, argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                      set_alarm, &timeout, NULL, NULL, &status, &error))
        refuse("%s", error->message);
    if (!WIFEXITED(status))
        return cause_of_death(status);
    return WEXITSTATUS(status) == EXIT_REFUSED ? "refused" : NULL;
}

static const char *run_task_command(const struct stopwatch *stopwatch, struct workpiece *piece)
{
    return run_program(stopwatch, piece->task->command, piece->size, stopwatch->timeout);
}

static const char *run_task_call(const struct stopwatch *stopwatch, struct workpiece *piece)
{
    (void)stopwatch;
    struct maze_error error;
    enum maze_status status = piece->task->call(piece, &error);
    return status == MAZE_OK ? NULL : status == MAZE_OUT_OF_MEMORY ? "no memory" : "refused";
}

/* A forked child has the parent's strings at the same addresses, so a timing can be sent as is. */
static struct timing time_call(const struct stopwatch *stopwatch, struct workpiece *piece)
{
    int ends[2], status = 0;
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0)
        refuse("cannot start a process: %s", g_strerror(errno));
    struct timing timing;
    if (child == 0) {
        alarm(stopwatch->timeout);
        timing = repeat(run_task_call, stopwatch, piece);
        _exit(write(ends[1], &timing, sizeof timing) != sizeof timing);
    }
    close(ends[1]);
    bool answered = read(ends[0], &timing, sizeof timing) == sizeof timing;
    close(ends[0]);
    waitpid(child, &status, 0);
    return answered ? timing : (struct timing){NAN, cause_of_death(status)};
}

static const struct maze *maze_for(struct stopwatch *stopwatch, const char *spec,
                                   struct grid_size size)
{
    const struct maze *kept = stopwatch->maze;
    if (kept && g_str_equal(spec, stopwatch->maze_spec) && kept->width == size.width &&
        kept->height == size.height)
        return kept;
    maze_free(stopwatch->maze);
    struct maze_error error;
    stopwatch->maze_spec = spec;
    stopwatch->maze = maze_create(spec, size.width, size.height, 1, &error);
    if (!stopwatch->maze || !maze_as_bitmap(stopwatch->maze, &error))
        refuse("%s", error.message);
    return stopwatch->maze;
}

static int remove_inside(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file, (void)kind;
    return place->level > 0 ? remove(path) : 0;
}

struct task_timings time_task(struct stopwatch *stopwatch, const struct task *task,
                              struct grid_size size)
{
    struct workpiece piece = {.task = task, .size = size};
    bool calls = stopwatch->calls && task->call;
    struct task_timings timings = {{NAN, NULL}, {NAN, NULL}};
    if (!calls && !stopwatch->commands)
        return timings;
    piece.maze = calls && task->needs_maze ? maze_for(stopwatch, task->spec, size) : NULL;
    piece.env = make_environment(1, parse_simd_cap());

    if (task->setup && run_program(stopwatch, task->setup, size, 0))
        timings.call.trouble = timings.command.trouble = "no input";
    else if (calls)
        timings.call = time_call(stopwatch, &piece);

    /* The command does all that the call does, and would only wait out the timeout again. */
    if (g_strcmp0(timings.call.trouble, "timeout") == 0)
        timings.command = timings.call;
    if (stopwatch->commands && !timings.command.trouble)
        timings.command = repeat(run_task_command, stopwatch, &piece);
    timings.command.nanoseconds /= MAX(task->rounds, 1);
    nftw(".", remove_inside, 8, FTW_DEPTH | FTW_PHYS);
    return timings;
}
