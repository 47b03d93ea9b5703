/* Runs that are stopped, resumed, or split into shards: no sample lost, none doubled. */
#include "support/runs.h"

#include <signal.h>

#define PLAN RUN "-g eller,prim -s 3,5 --reps 3 "
#define REPEATABLE " generator width rep seed status digest"

/* Leaves a run waiting for its second sample, with its pid in $driver and the worker's in $worker.
 * A worker that has ended is gone, or is a zombie if nothing reaps orphans. */
#define START_HUNG_RUN                                                                             \
    RUN "-g eller,control:fault=hang -s 3 --reps 1 -o 'a b' & driver=$!\n"                         \
        "trap 'kill -9 $driver 2>/dev/null' EXIT\n"                                                \
        "until worker=$(grep -ls \"^PPid:.$driver$\" /proc/[0-9]*/status | cut -d/ -f3); "         \
        "grep -qs '\"spec\":\"control' /proc/$worker/cmdline; do "                                 \
        "test $SECONDS -lt 60 || exit 99; sleep 0.01; done\n"
#define AWAIT_WORKER_END                                                                           \
    "while grep -qs '^State:.[^Z]' /proc/$worker/status; do "                                      \
    "test $SECONDS -lt 60 || { kill -9 $worker; exit 98; }; sleep 0.01; done\n"

static void a_signal_keeps_the_rows_and_names_the_command_that_resumes(void **state)
{
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct outcome outcome = shell(START_HUNG_RUN "kill -%d $worker $driver; wait $driver\n"
                                                      "status=$?\n" AWAIT_WORKER_END "exit $status",
                                       signals[i]);
        assert_int_equal(outcome.status, 128 + signals[i]);
        assert_contains(outcome.err,
                        "samples kept: 1; to resume: mazebench run -g "
                        "eller,control:fault=hang -s 3 --reps 1 --no-plots -o 'a b'\n");
        assert_prints(COLUMNS_OF "'a b' generator status", "eller ok\n");
    }
}

static void a_killed_driver_takes_its_worker_with_it(void **state)
{
    (void)state;
    shell_ok(START_HUNG_RUN "kill -9 $driver\n" AWAIT_WORKER_END);
}

static void two_runs_cannot_write_one_folder(void **state)
{
    (void)state;
    struct outcome outcome = shell(
        START_HUNG_RUN "timeout 30 " RUN "-g eller,control:fault=hang -s 3 --reps 1 -o 'a b'");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "another run is writing a b/samples.csv");
}

static void a_run_resumes_from_wherever_its_file_ends(void **state)
{
    (void)state;
    shell_ok(PLAN "-o whole");
    static const char *const cuts[] = {"-c 0", "-c 20", "-n 1", "-n 6", "-c -1", "-c -30", "-c -0"};
    for (size_t i = 0; i < G_N_ELEMENTS(cuts); i++) {
        shell_ok("rm -rf cut; mkdir cut; cp whole/run.json cut; "
                 "head %s whole/samples.csv | tee cut/samples.csv >kept; " PLAN "-o cut",
                 cuts[i]);
        shell_ok("diff <(" COLUMNS_OF "whole" REPEATABLE ") <(" COLUMNS_OF "cut" REPEATABLE ")");
        shell_ok("rows=$(wc -l <kept); cmp <(head -n $rows kept) <(head -n $rows cut/samples.csv)");
    }
}

static void thread_counts_and_builds_resume_apart(void **state)
{
    (void)state;
    const char *run = RUN "-g eller -s 3 --reps 1 --threads 1,2 --against mazebench -o out";
    shell_ok("%s && sed -i '3,$d' out/samples.csv && %s", run, run);
    assert_prints(COLUMNS_OF "out threads build", "1 this\n1 against\n2 this\n2 against\n");
}

static void a_failed_write_leaves_whole_rows(void **state)
{
    (void)state;
    const char *run = RUN "-g eller -s 3 --reps 30 -o out";
    struct outcome outcome = shell("ulimit -f 3; %s 2>&1 | cat >&2", run);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "File too large; samples kept: ");
    assert_prints("tail -c 1 out/samples.csv", "\n");
    shell_ok("%s && diff <(" COLUMNS_OF "out rep) <(seq 0 29)", run);
}

static void other_results_are_never_overwritten(void **state)
{
    (void)state;
    shell_ok(PLAN "-o out && cp -r out before");
    assert_refused(PLAN "--seed 2 -o out", "another plan, which differs in seed (1 and 2)");
    assert_refused(PLAN "--huge-pages off -o out", "differs in huge_pages");
    assert_refused(PLAN "--shard 0/2 -o out", "differs in shards");
    shell_ok("diff -r out before");

    assert_refused("sed -i 's/\"id\": \"/&x/' out/run.json; " PLAN "-o out", "another build");
    assert_refused("sed -i 's/\"cores\": /&9/' out/run.json; " PLAN "-o out", "unlike machine");
    assert_refused("rm out/run.json; " PLAN "-o out", "holds other results");
    shell_ok("cmp out/samples.csv before/samples.csv");
    shell_ok("mkdir logs && touch logs/slurm-1.out && " PLAN "-o logs");
}

static void shards_take_whole_rounds_and_add_up_to_the_run(void **state)
{
    (void)state;
    shell_ok(PLAN "-o whole && " PLAN "--shard 1/2 -o out && "
                  "OMPI_COMM_WORLD_RANK=0 OMPI_COMM_WORLD_SIZE=2 " PLAN "--shard auto -o out");
    assert_prints(COLUMNS_OF "out/shard-0 rep | uniq", "0\n2\n");
    shell_ok("diff <(" COLUMNS_OF "whole" REPEATABLE " | sort) "
             "<(for shard in out/*; do " COLUMNS_OF "$shard" REPEATABLE "; done | sort)");
    struct outcome again = shell(PLAN "--shard 0/2 -o out");
    assert_string_equal(again.out, "");
    assert_contains(again.err, "0/2 is done; when all are, merge them with: mazebench plot out\n");
    assert_refused(PLAN "--shard 2/3 -o out", "differs in shards (2 and 3)");
    assert_refused(PLAN "-o out", "holds other results (shard-");
}

static void the_rank_comes_from_the_innermost_launcher(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"SLURM_PROCID=2 SLURM_NTASKS=4", "shard-2\n"},
        {"SLURM_PROCID=0 SLURM_NTASKS=1 PMI_RANK=3 PMI_SIZE=4", "shard-3\n"},
        {"SLURM_ARRAY_TASK_ID=7 SLURM_ARRAY_TASK_MIN=5 SLURM_ARRAY_TASK_STEP=2 "
         "SLURM_ARRAY_TASK_COUNT=2 SLURM_PROCID=1 SLURM_NTASKS=2",
         "shard-3\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(shell_ok("env -i PATH=\"$PATH\" %s " RUN "-g eller -s 2 --reps 4 "
                                     "--shard auto -o %zu >/dev/null && ls %zu",
                                     cases[i][0], i, i),
                            cases[i][1]);
    assert_refused("env -i PATH=\"$PATH\" " PLAN "--shard auto -o out", "found no rank");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(a_signal_keeps_the_rows_and_names_the_command_that_resumes),
        program_test(a_killed_driver_takes_its_worker_with_it),
        program_test(two_runs_cannot_write_one_folder),
        program_test(a_run_resumes_from_wherever_its_file_ends),
        program_test(thread_counts_and_builds_resume_apart),
        program_test(a_failed_write_leaves_whole_rows),
        program_test(other_results_are_never_overwritten),
        program_test(shards_take_whole_rounds_and_add_up_to_the_run),
        program_test(the_rank_comes_from_the_innermost_launcher),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
