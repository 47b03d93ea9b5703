#include "report/gnuplot.h"

#include "report/assets.h"
#include "results/failure.h"
#include "results/files.h"
#include "text/message.h"

#include <string.h>

const char *const chart_extensions[] = {"svg", "png", "pdf", NULL};

bool gnuplot_is_installed(void)
{
    g_autofree char *path = g_find_program_in_path("gnuplot");
    return path != NULL;
}

/* The text of a file in plots/, with each file that it loads in place. */
static char *whole_script(const char *file)
{
    g_autoptr(GRegex) load = g_regex_new("^load '(.+\\.gpi)'\n", G_REGEX_MULTILINE, 0, NULL);
    GString *script = g_string_new(asset(file));
    for (bool found = true; found;) {
        g_autoptr(GMatchInfo) match = NULL;
        found = g_regex_match(load, script->str, 0, &match);
        if (found) {
            g_autofree char *line = g_match_info_fetch(match, 0);
            g_autofree char *loaded = g_match_info_fetch(match, 1);
            g_string_replace(script, line, asset(loaded), 1);
        }
    }
    return g_string_free(script, false);
}

bool gnuplot_write_script(const char *folder, const char *name, const char *data, GError **error)
{
    g_autofree char *file = g_strconcat(name, ".gp", NULL), *body = whole_script(file);
    g_autofree char *script = g_strdup_printf(
        "# To redraw: gnuplot %s, or gnuplot -e \"format = 'png'\" %s\nname = '%s'\n%s\n%s", file,
        file, name, data, body);
    return replace_file(folder, file, script, error);
}

bool gnuplot_draw(const char *folder, const char *name, enum chart_format format, GError **error)
{
    g_autofree char *found = g_find_program_in_path("gnuplot");
    if (!found)
        return fail_with(error, "gnuplot is not installed");
    g_autofree char *program = g_canonicalize_filename(found, NULL);
    g_autofree char *setting = g_strdup_printf("format = '%s'", chart_extensions[format]);
    g_autofree char *file = g_strconcat(name, ".gp", NULL);
    /* No shell, no ~/.gnuplot, and no path of the user's in what gnuplot reads. */
    const char *argv[] = {program, "--default-settings", "-e", setting, file, NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C.UTF-8", true);
    g_autofree char *complaint = NULL;
    int status;
    if (!g_spawn_sync(folder, (char **)argv, environment, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                      NULL, &complaint, &status, error))
        return false;
    /* What matters begins where gnuplot names the script; before that it echoes the line. */
    g_strdelimit(g_strchomp(complaint), "\n", ' ');
    const char *cause = strstr(complaint, file);
    if (status != 0)
        return fail_with(error, "gnuplot could not draw %s/%s: %s", folder, file,
                         cause ? cause : complaint);
    if (cause)
        note("gnuplot warns of %s", cause);
    return true;
}

bool gnuplot_chart(const char *folder, const char *name, const char *data, GError **error)
{
    if (!gnuplot_write_script(folder, name, data, error))
        return false;
    if (!gnuplot_is_installed()) {
        g_autofree char *quoted = g_shell_quote(folder);
        note("no chart without gnuplot; install it, then: cd %s && gnuplot %s.gp", quoted, name);
        return true;
    }
    if (!gnuplot_draw(folder, name, CHART_SVG, error))
        return false;
    note("chart: %s/%s.svg", folder, name);
    return true;
}
