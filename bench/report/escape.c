#include "report/escape.h"

#include <csv.h>
#include <glib.h>
#include <string.h>

char *printable(const char *text)
{
    char *valid = g_utf8_make_valid(text, -1);
    for (char *c = valid; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = '?';
    return valid;
}

char *markdown_text(const char *text)
{
    GString *escaped = g_string_new(NULL);
    for (const char *c = text; *c; c++) {
        gboolean inside_word = c > text && g_ascii_isalnum(c[-1]) && g_ascii_isalnum(c[1]);
        if (strchr("\\|`*<>[]&~$", *c) || (*c == '_' && !inside_word))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *c);
    }
    return g_string_free(escaped, FALSE);
}

char *gnuplot_string(const char *text)
{
    /* Inside single quotes only the quote itself is special, and labels also read a backslash as
     * an escape. Both become lookalikes, which no version of gnuplot can misread. */
    g_autofree char *line = printable(text);
    GString *literal = g_string_new(line);
    g_string_replace(literal, "'", "\u2019", 0);
    g_string_replace(literal, "\\", "\u2216", 0);
    g_string_prepend_c(literal, '\'');
    return g_string_free(g_string_append_c(literal, '\''), FALSE);
}

char *csv_field(const char *text)
{
    g_autofree char *line = printable(text);
    g_autofree char *inert = g_strconcat(*line && strchr("=+-@", *line) ? "'" : "", line, NULL);
    if (!strpbrk(inert, ",;\""))
        return g_steal_pointer(&inert);
    size_t length = strlen(inert), room = csv_write(NULL, 0, inert, length);
    char *quoted = g_malloc0(room + 1);
    csv_write(quoted, room, inert, length);
    return quoted;
}
