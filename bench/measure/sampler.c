#include "measure/sampler.h"
#include "measure/clock.h"
#include "measure/footprint.h"
#include "measure/kernel.h"
#include "measure/topology.h"
#include "results/failure.h"

#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* In microseconds. Each look may take the worker's core for a moment, so there are few. */
enum { SHORTEST_NAP = 2000, NAP_WHILE_STARTING = 5000, LONGEST_NAP = 250000 };

/* More than a thread can touch in a microsecond. */
static const double BYTES_PER_MICROSECOND = 20000;

enum ending { ENDED_BY_ITSELF, ENDED_LATE, ENDED_TOO_LARGE, ENDED_GIVEN_UP };

struct worker {
    const struct order *order;
    const struct launch *launch;
    struct channel *channel;
    int channel_descriptor;
    pid_t driver, pid;
    double oom_kills_before;
    enum ending ending;
    int wait_status;
};

static double count_oom_kills(void)
{
    struct kernel_file counters;
    read_kernel_file(&counters, "/proc/vmstat");
    return kernel_value(&counters, "oom_kill ");
}

/* Runs between fork and exec. A terminal or a batch system signals every process of a job. The
 * worker leaves those signals to the driver, or being stopped would look like a crash. */
static void prepare_child(void *context)
{
    const struct worker *worker = context;
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != worker->driver)
        _exit(EXIT_FAILURE);
    static const int ignored[] = {SIGINT, SIGTERM, SIGHUP, SIGTTOU};
    for (size_t i = 0; i < G_N_ELEMENTS(ignored); i++)
        signal(ignored[i], SIG_IGN);
    setpgid(0, 0);
    pin_process(worker->order->threads);
}

static char **worker_command(const struct worker *worker)
{
    const struct launch *launch = worker->launch;
    /* This path is the running program even after a rebuild has replaced its file. */
    g_autofree char *self = g_strdup_printf("/proc/%d/exe", worker->driver);
    g_autofree char *file = launch->prefix ? g_file_read_link(self, NULL) : NULL;
    g_autofree char *order = encode_order(worker->order);
    const char *program = launch->program ? launch->program : file ? file : "/proc/self/exe";

    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    if (launch->prefix)
        g_strv_builder_addv(command, (const char **)launch->prefix);
    else
        g_strv_builder_add(command, program);
    g_strv_builder_add_many(command, launch->prefix ? program : "mazebench", "worker", order, NULL);
    return g_strv_builder_end(command);
}

static char **worker_variables(void)
{
    /* No symbol is looked up in the timed region. */
    char **variables = g_environ_setenv(g_get_environ(), "LD_BIND_NOW", "1", true);
    /* Idle threads sleep soon, so that their spinning is not counted as the generator's work. */
    return g_environ_setenv(variables, "GOMP_SPINCOUNT", "2000", false);
}

static bool start(struct worker *worker, GError **error)
{
    g_auto(GStrv) command = worker_command(worker);
    g_auto(GStrv) variables = worker_variables();
    GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH |
                        (worker->launch->prefix ? 0 : G_SPAWN_FILE_AND_ARGV_ZERO);
    (void)machine_topology();
    worker->oom_kills_before = count_oom_kills();
    return g_spawn_async_with_pipes_and_fds(
        NULL, (const char *const *)command, (const char *const *)variables, flags, prepare_child,
        worker, -1, -1, -1, &worker->channel_descriptor, &(int){CHANNEL_DESCRIPTOR}, 1,
        &worker->pid, NULL, NULL, NULL, error);
}

/* Leaves it unreaped, so that its process group can still be named safely. */
static bool has_ended(const struct worker *worker)
{
    siginfo_t ended = {0};
    return waitid(P_PID, (id_t)worker->pid, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           ended.si_pid != 0;
}

/* Sets the ending if the worker has passed a limit. Otherwise returns how many microseconds must
 * go by before it can. */
static double time_to_limits(struct worker *worker)
{
    const struct channel *channel = worker->channel;
    if (channel->stage == STAGE_STARTING)
        return NAP_WHILE_STARTING;
    /* The worker moves on meanwhile, so each figure is held against the limit of its own stage. */
    int64_t now = g_get_monotonic_time(), deadline = channel->deadline;
    uint64_t earlier_ceiling = channel->resident_ceiling;
    double resident = resident_bytes(worker->pid);
    double ceiling = fmax((double)earlier_ceiling, (double)channel->resident_ceiling);
    if (deadline && now > deadline)
        worker->ending = ENDED_LATE;
    if (resident > ceiling)
        worker->ending = ENDED_TOO_LARGE;
    double to_ceiling = (ceiling - resident) / BYTES_PER_MICROSECOND / worker->order->threads;
    return deadline ? MIN((double)(deadline - now), to_ceiling) : to_ceiling;
}

static void watch(struct worker *worker)
{
    const struct launch *launch = worker->launch;
    sigset_t child_ended, before;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, &before);
    while (!has_ended(worker)) {
        double nap = time_to_limits(worker);
        if (launch->keep_waiting &&
            !launch->keep_waiting(launch->context, worker->channel->stage, worker->channel->share))
            worker->ending = ENDED_GIVEN_UP;
        if (worker->ending)
            break;
        nap = nap > SHORTEST_NAP ? MIN(nap, LONGEST_NAP) : SHORTEST_NAP;
        sigtimedwait(&child_ended, NULL, &(struct timespec){.tv_nsec = (long)nap * 1000});
    }
    kill(-worker->pid, SIGKILL); /* also whatever a plug-in started */
    waitpid(worker->pid, &worker->wait_status, 0);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

static char *describe_death(int wait_status)
{
    if (WIFSIGNALED(wait_status))
        return g_strdup_printf("the worker died of signal %d (%s)", WTERMSIG(wait_status),
                               g_strsignal(WTERMSIG(wait_status)));
    return g_strdup_printf("the worker exited with status %d", WEXITSTATUS(wait_status));
}

static void conclude(struct taken *taken, enum sample_status status, const char *cause)
{
    taken->sample.status = status;
    g_snprintf(taken->cause, sizeof taken->cause, "%.511s", cause);
}

static bool was_killed_for_memory(const struct worker *worker)
{
    return WIFSIGNALED(worker->wait_status) && WTERMSIG(worker->wait_status) == SIGKILL &&
           count_oom_kills() > worker->oom_kills_before;
}

static bool interpret(const struct worker *worker, struct taken *taken, GError **error)
{
    const struct channel *channel = worker->channel;
    g_autofree char *death = describe_death(worker->wait_status);
    struct sample reported = taken->sample;
    if (channel->stage == STAGE_DONE && channel_get_sample(channel, &reported)) {
        taken->sample = reported;
        conclude(taken, reported.status, channel->cause);
    } else if (worker->ending == ENDED_GIVEN_UP) {
        return fail_with(error, "interrupted");
    } else if (channel->stage == STAGE_STARTING) {
        return fail_with(error, "cannot start a worker for %s: %.511s", worker->order->spec,
                         *channel->cause ? channel->cause : death);
    } else if (channel->stage == STAGE_OVERFLOWED) {
        conclude(taken, SAMPLE_STACK_OVERFLOW, "it used up the stack that 'ulimit -s' allows");
    } else if (worker->ending == ENDED_LATE) {
        conclude(taken, SAMPLE_TIMEOUT, "it was stopped at the time limit");
    } else if (worker->ending == ENDED_TOO_LARGE) {
        conclude(taken, SAMPLE_OUT_OF_MEMORY, "it was stopped at the memory limit");
    } else if (was_killed_for_memory(worker)) {
        conclude(taken, SAMPLE_OUT_OF_MEMORY, "the kernel ran out of memory and killed it");
    } else {
        conclude(taken, SAMPLE_CRASHED, death);
    }
    return true;
}

struct sample sample_for(const struct order *order)
{
    struct sample sample = blank_sample();
    sample.generator = order->spec;
    sample.threads = order->threads;
    sample.width = order->size.width;
    sample.height = order->size.height;
    sample.batch = order->batch;
    sample.seed = order->seed;
    return sample;
}

bool take_sample(const struct order *order, const struct launch *launch, struct taken *taken,
                 GError **error)
{
    static const struct launch plain;
    struct worker worker = {.order = order, .launch = launch ? launch : &plain, .driver = getpid()};
    *taken = (struct taken){.sample = sample_for(order)};
    worker.channel = channel_create(&worker.channel_descriptor);
    if (!worker.channel)
        return fail_to(error, "share memory with", "a worker");

    signal(SIGCHLD, SIG_DFL); /* if it were ignored, the worker's exit status would be lost */
    int64_t began = clock_ns(CLOCK_MONOTONIC);
    bool started = start(&worker, error);
    close(worker.channel_descriptor);
    if (started)
        watch(&worker);
    bool sampled = started && interpret(&worker, taken, error);
    taken->sample.measures[ELAPSED_NS] = (double)(clock_ns(CLOCK_MONOTONIC) - began);
    channel_detach(worker.channel);
    return sampled;
}
