#include "measure/descriptor.h"
#include "support/test.h"

static struct maze_generator sound_generator(void)
{
    struct maze_generator generator = *maze_generators()[0];
    generator.name = "Mine_2.0-b";
    generator.options = NULL;
    return generator;
}

static void assert_fault(const struct maze_generator *generator, const char *cause)
{
    struct maze_error error;
    assert_int_equal(descriptor_check(generator, &error), MAZE_BAD_ARGUMENT);
    assert_contains(error.message, cause);
}

static void built_in_descriptors_pass(void **state)
{
    (void)state;
    struct maze_error error;
    for (const struct maze_generator *const *each = maze_generators(); *each; each++)
        if (descriptor_check(*each, &error))
            fail_msg("%s", error.message);
    struct maze_generator generator = sound_generator();
    assert_int_equal(descriptor_check(&generator, NULL), MAZE_OK);
}

static void names_that_would_break_a_spec_or_a_row_are_refused(void **state)
{
    (void)state;
    g_autofree char *too_long = g_strnfill(65, 'a');
    const char *names[] = {"", "2d", "a b", "a,b", "a:b", "a=b", "a\"", "a\n", "é", "-a", too_long};
    struct maze_generator generator = sound_generator();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        generator.name = names[i];
        assert_fault(&generator, "needs a name of");
    }
    generator.name = too_long + 1;
    assert_int_equal(descriptor_check(&generator, NULL), MAZE_OK);
}

static void missing_parts_are_named(void **state)
{
    (void)state;
    struct maze_generator generator = sound_generator();
    generator.generate = NULL;
    assert_fault(&generator, "no `generate`");
    generator.flags = 1U << 20;
    assert_fault(&generator, "unknown `flags`");
    const char *summaries[] = {NULL, "", "two\nlines", "ends\n", "\033[31m", "\xff"};
    for (size_t i = 0; i < G_N_ELEMENTS(summaries); i++) {
        generator.summary = summaries[i];
        assert_fault(&generator, "`summary`");
    }
    generator.name = NULL;
    assert_fault(&generator, "no `name`");
    generator.abi_version = 0;
    assert_fault(&generator, "ABI version is 0, not " G_STRINGIFY(MAZE_ABI_VERSION));
}

static void faulty_options_are_named(void **state)
{
    (void)state;
    static const char *const none[] = {NULL}, *const spaced[] = {"a b", NULL},
                             *const twice[] = {"a", "b", "a", NULL},
                             *const two[] = {"a", "b", NULL};
    static const struct {
        struct maze_option option;
        const char *cause;
    } cases[] = {
        {{"a=b", "text", .max = 1}, "needs a name"},
        {{"sound", "text", .max = 1}, "declared twice"},
        {{"x", NULL, .max = 1}, "`summary`"},
        {{"x", "text", .type = 9}, "unknown `type`"},
        {{"x", "text", .default_value = MAZE_AUTO}, "`default_text`"},
        {{"x", "text", .min = 2, .max = 1}, "`min` above"},
        {{"x", "text", .default_value = 2, .max = 1}, "default outside"},
        {{"x", "text", .min = 1, .max = 1}, "default outside"},
        {{"x", "text", MAZE_OPTION_CHOICE, .choices = NULL}, "no choices"},
        {{"x", "text", MAZE_OPTION_CHOICE, .choices = none}, "no choices"},
        {{"x", "text", MAZE_OPTION_CHOICE, .choices = spaced}, "a choice that is not"},
        {{"x", "text", MAZE_OPTION_CHOICE, .choices = twice}, "same choice twice"},
        {{"x", "text", MAZE_OPTION_CHOICE, 2, .choices = two}, "none of its choices"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct maze_option options[3] = {{"sound", "text", .max = 1}, cases[i].option};
        struct maze_generator generator = sound_generator();
        generator.options = options;
        assert_fault(&generator, cases[i].cause);
    }
}

static void options_end_at_the_limit(void **state)
{
    (void)state;
    char names[MAZE_MAX_OPTIONS + 1][2] = {{0}};
    struct maze_option options[MAZE_MAX_OPTIONS + 2] = {{0}};
    struct maze_generator generator = sound_generator();
    generator.options = options;
    for (int i = 0; i <= MAZE_MAX_OPTIONS; i++) {
        assert_int_equal(descriptor_check(&generator, NULL), MAZE_OK);
        names[i][0] = (char)('a' + i);
        options[i] = (struct maze_option){.name = names[i], .summary = "text"};
    }
    assert_fault(&generator, "past the limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_descriptors_pass),
        cmocka_unit_test(names_that_would_break_a_spec_or_a_row_are_refused),
        cmocka_unit_test(missing_parts_are_named),
        cmocka_unit_test(faulty_options_are_named),
        cmocka_unit_test(options_end_at_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
