/* The docs, held against the product: their commands run, their links lead somewhere, and the
 * README's program builds against an installed libmaze. */
#include "support/program.h"

static char *page_text(const char *page)
{
    g_autofree char *path = g_build_filename(g_getenv("SOURCE"), page, NULL);
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

/* The first group of each match of `pattern` in the page. */
static GPtrArray *find_all(const char *page, const char *pattern)
{
    g_autofree char *text = page_text(page);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    return found;
}

static GStrv all_pages(void)
{
    return g_strsplit(shell_ok("cd \"$SOURCE\" && echo -n *.md docs/*.md"), " ", -1);
}

/* Each page has a folder of its own, in which its blocks run in order. */
static void shell_blocks_run(void **state)
{
    (void)state;
    g_auto(GStrv) pages = all_pages();
    size_t count = 0;
    for (size_t page = 0; pages[page]; page++) {
        g_autoptr(GPtrArray) blocks = find_all(pages[page], "^```sh\n(.*?)^```$");
        for (size_t i = 0; i < blocks->len; i++, count++)
            shell_ok("set -e; mkdir -p %zu; cd %zu\n%s", page, page, (char *)blocks->pdata[i]);
    }
    assert_true(count > 0);
}

static void links_lead_to_files(void **state)
{
    (void)state;
    g_auto(GStrv) pages = all_pages();
    g_autoptr(GString) broken = g_string_new(NULL);
    for (GStrv page = pages; *page; page++) {
        g_autofree char *folder = g_path_get_dirname(*page);
        g_autoptr(GPtrArray) links = find_all(*page, "\\]\\((?!https?:)([^)#\\s]+)");
        for (size_t i = 0; i < links->len; i++) {
            g_autofree char *path =
                g_build_filename(g_getenv("SOURCE"), folder, links->pdata[i], NULL);
            if (!g_file_test(path, G_FILE_TEST_EXISTS))
                g_string_append_printf(broken, "%s: %s\n", *page, (char *)links->pdata[i]);
        }
    }
    assert_string_equal(broken->str, "");
}

static void the_readme_program_builds_as_c_and_as_cxx(void **state)
{
    (void)state;
#ifdef SANITIZED
    skip(); /* the library would need the sanitizer's runtime */
#endif
    g_autoptr(GPtrArray) programs = find_all("README.md", "^```c\n(.*?)^```$");
    assert_int_equal(programs->len, 1);
    assert_true(g_file_set_contents("walk.c", programs->pdata[0], -1, NULL));
    shell_ok("MAKEFLAGS= make -s -C \"$SOURCE\" install BUILD=%s PREFIX=\"$PWD/root\"", BUILD_DIR);
    g_autofree char *expected = g_strdup(
        shell_ok("mazebench gen -g iterative -s 35x20 --seed 42 | mazebench stats --json - |"
                 "sed -E 's/.*\"dead_ends\": *([0-9]+).*/\\1 dead ends/'"));
    static const char *const compilers[] = {"cc -std=c11", "c++ -std=c++11 -x c++"};
    for (size_t i = 0; i < G_N_ELEMENTS(compilers); i++)
        assert_string_equal(
            shell_ok(
                "export PKG_CONFIG_PATH=root/lib/pkgconfig LD_LIBRARY_PATH=root/lib\n"
                "%s -Wall -Wextra -Werror walk.c $(pkg-config --cflags --libs maze) && ./a.out",
                compilers[i]),
            expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(shell_blocks_run),
        program_test(links_lead_to_files),
        program_test(the_readme_program_builds_as_c_and_as_cxx),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
