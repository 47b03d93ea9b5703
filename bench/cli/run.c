/* `mazebench run`: plan, folder, sweep, report. */
#include "cli/command.h"
#include "cli/command_line.h"
#include "cli/progress.h"
#include "cli/run_options.h"
#include "cli/stop.h"
#include "measure/folder.h"
#include "measure/forecast.h"
#include "measure/provenance.h"
#include "measure/topology.h"
#include "report/report.h"

#include <math.h>
#include <signal.h>

/* The other build must know every generator, and accept every plug-in. */
static json_t *meet_other_build(const struct plan *plan)
{
    g_autoptr(GError) error = NULL;
    json_t *build = describe_other_build(plan->against, &error);
    for (char **spec = plan->specs; !error && *spec; spec++) {
        struct entrant entrant = {.spec = *spec, .threads = 1};
        struct order order = plan_order(plan, entrant, (struct grid_size){1, 1}, 0);
        order.batch = 0;
        take_sample(&order, &(struct launch){.program = plan->against}, &(struct taken){0}, &error);
    }
    if (error)
        refuse("--against: %s", error->message);
    return build;
}

static json_t *make_record(const struct run_options *options)
{
    const struct plan *plan = &options->plan;
    g_autofree char *command = g_utf8_make_valid(options->command->str, -1);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *started = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ");
    return json_pack("{ss ss ss* so so* so so so*}", "command", command, "started", started,
                     "suite", options->suite, "plan", plan_to_json(plan), "shard",
                     plan->shards ? json_integer(plan->shard) : NULL, "machine",
                     describe_machine(plan_most_threads(plan)), "build",
                     describe_build(plan->conditions.simd_cap), "against",
                     plan->against ? meet_other_build(plan) : NULL);
}

static void announce(const struct run_options *options, const char *folder, unsigned stored)
{
    if (options->sizes_left_out)
        note("left out %u of the usual sizes, to fit the memory; -s sets them",
             options->sizes_left_out);
    if (stored)
        note("resuming %s after %u sample%s", folder, stored, stored == 1 ? "" : "s");
    else if (!options->output)
        note("writing to %s", folder);
}

static bool until_stopped(void *context, enum stage stage, double share)
{
    (void)context, (void)stage, (void)share;
    return !stop_is_wanted();
}

static void announce_duration(const struct run_options *options)
{
    double seconds =
        estimate_duration(&options->plan, &(struct launch){.keep_waiting = until_stopped});
    if (!isnan(seconds))
        note("the %s suite will take %s %s", options->suite,
             options->plan.reps ? "about" : "up to about", rough_duration(seconds).text);
}

/* Returns only if every sample was taken. */
static void sweep(const struct run_options *options, struct journal *journal, const char *folder)
{
    g_autoptr(GError) error = NULL;
    catch_stop_signals();
    if (options->suite && journal_samples(journal)->len == 0)
        announce_duration(options);
    struct progress progress;
    struct observer observer = progress_begin(&progress, &options->plan);
    bool finished = run_sweep(&options->plan, journal, &observer, &error);
    progress_end(&progress);
    int stop_signal = release_stop_signals();
    if (finished && !stop_signal)
        return;

    g_autofree char *resume = resume_command(options, folder);
    note("%s; samples kept: %u; to resume: %s", stop_signal ? "interrupted" : error->message,
         journal_samples(journal)->len, resume);
    if (stop_signal)
        raise(stop_signal); /* so that a script that runs this stops too */
    exit(EXIT_REFUSED);
}

static bool any_generator_is_broken(const GArray *samples)
{
    for (size_t i = 0; i < samples->len; i++) {
        enum sample_status status = g_array_index(samples, struct sample, i).status;
        if (status == SAMPLE_INVALID || status == SAMPLE_CRASHED)
            return true;
    }
    return false;
}

static void report(const struct run_options *options, const char *folder)
{
    const struct plan *plan = &options->plan;
    if (plan->shards) {
        g_autoptr(GString) plot = begin_command("plot");
        append_word(g_string_append(plot, *folder == '-' ? " --" : ""), folder);
        note("shard %u/%u is done; when all are, merge them with: %s", plan->shard, plan->shards,
             plot->str);
        return;
    }
    g_autoptr(GError) error = NULL;
    struct report_options wanted = {.output = folder,
                                    .no_plots = options->no_plots,
                                    .style = options->markdown ? TABLE_MARKDOWN : TABLE_TEXT};
    g_autofree char *resume = resume_command(options, folder);
    if (!report_folders((const char *const[]){folder, NULL}, &wanted, &error))
        refuse("%s; every sample is kept; to resume: %s", error->message, resume);
}

static char *choose_folder(const struct run_options *options)
{
    if (options->output)
        return g_strdup(options->output);
    g_autoptr(GError) error = NULL;
    char *folder = make_new_folder(options->suite ? options->suite : "run", &error);
    if (!folder)
        refuse("%s", error->message);
    return folder;
}

static enum exit_status run(int argc, char **argv)
{
    struct run_options options = parse_run_options(argc, argv);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a failed write, as a full disk is */
    claim_cores(plan_most_threads(&options.plan));
    g_autoptr(json_t) record = make_record(&options);

    g_autoptr(GError) error = NULL;
    g_autofree char *folder = choose_folder(&options);
    struct journal *journal = open_run(folder, record, &error);
    if (!journal)
        refuse("%s", error->message);

    announce(&options, folder, journal_samples(journal)->len);
    sweep(&options, journal, folder);
    report(&options, folder);
    bool broken = any_generator_is_broken(journal_samples(journal));
    journal_close(journal);
    run_options_clear(&options);
    return broken ? EXIT_ANSWER_IS_NO : EXIT_DONE;
}

const struct command run_command = {
    .name = "run",
    .summary = "time and verify generators, and chart the results",
    .run = run,
};
