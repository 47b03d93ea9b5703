#include "support/runs.h"

static unsigned column(int number)
{
    return (unsigned)g_ascii_strtoull(shell_ok("tail -1 out/limit.csv | cut -d, -f%d", number),
                                      NULL, 10);
}

static unsigned seeds_that_finish(unsigned side)
{
    unsigned count = 0;
    for (int seed = 7; seed <= 9; seed++)
        count +=
            !shell("mazebench gen -g recursive:stack-size=4K -s %u --seed %d", side, seed).status;
    return count;
}

static void gen_agrees_with_both_sizes(void **state)
{
    (void)state;
    assert_contains(shell_ok("mazebench limit --stack-size 4K,2K,4096 --seed 7 --seeds 3 -o out"),
                    "4.00 KiB");
    assert_prints("cut -d, -f1-5 out/limit.csv", "generator,stack_bytes,first_seed,seeds,status\n"
                                                 "recursive,2048,7,3,ok\nrecursive,4096,7,3,ok\n");
    assert_prints("head -1 out/limit.csv | cut -d, -f6-",
                  "all_finish_side,none_finishes_side,frame_bytes,max_depth\n");
    unsigned all_finish = column(6), none_finishes = column(7);
    assert_int_equal(seeds_that_finish(all_finish), 3);
    assert_int_not_equal(seeds_that_finish(all_finish + 1), 3);
    assert_int_not_equal(seeds_that_finish(none_finishes - 1), 0);
    assert_int_equal(seeds_that_finish(none_finishes), 0);
    assert_in_range(column(8) * column(9), 2048, 4096);
    shell_ok("! command -v gnuplot || grep 'none finishes' out/limit.svg");
}

static void a_search_that_is_cut_short_gives_no_sizes(void **state)
{
    (void)state;
    assert_contains(shell_ok("mazebench limit --stack-size 256M --timeout 0.001 -o out"),
                    "timeout at");
    assert_prints("tail -1 out/limit.csv | cut -d, -f5-", "timeout,NaN,NaN,NaN,NaN\n");
}

static void bad_input_is_refused(void **state)
{
    (void)state;
    assert_refused("mazebench limit --stack-size 0", "--stack-size cannot be '0'");
    assert_refused("mazebench limit --stack-size 1M,100", "cannot be '100'");
    assert_refused("mazebench limit --stack-size 1M,60000G -o out", "of memory here");
    assert_refused("mazebench limit -g iterative", "no stack-size option");
    assert_refused("mazebench limit -g recursive:stack-size=1M", "give it as --stack-size");
    assert_refused("mazebench limit -g recursive:layout=heap", "morton");
    assert_refused("mazebench limit --seeds 0", "--seeds");
    assert_prints("ls", "");
    assert_refused("echo mine >limit.csv; mazebench limit -o .", "never overwritten");
    assert_prints("cat limit.csv", "mine\n");
}

static void options_are_spelled_as_for_run(void **state)
{
    (void)state;
    shell_ok("mazebench limit --stack-size 2K --stack-size=1k --seeds 1 --timeout none -o out/");
    assert_prints("cut -d, -f2 out/limit.csv", "stack_bytes\n1024\n2048\n");
    assert_null(strstr(shell("mazebench limit --stack-size 1K --seeds 1 -o new//").err, "//"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(gen_agrees_with_both_sizes),
        program_test(a_search_that_is_cut_short_gives_no_sizes),
        program_test(bad_input_is_refused),
        program_test(options_are_spelled_as_for_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
