#include "report/table.h"

#include "report/escape.h"

#include <math.h>
#include <string.h>

struct cell {
    char *text;
    double order;
    bool starts_group;
};

struct table {
    const struct table_column *columns;
    size_t column_count;
    GArray *cells; /* the headings are the first row */
    bool group_is_new;
};

static void clear_cell(void *cell)
{
    g_free(((struct cell *)cell)->text);
}

Table *table_new(const struct table_column *columns)
{
    Table *table = g_new0(Table, 1);
    table->columns = columns;
    table->cells = g_array_new(false, false, sizeof(struct cell));
    g_array_set_clear_func(table->cells, clear_cell);
    for (; columns[table->column_count].heading; table->column_count++)
        table_add(table, "%s", columns[table->column_count].heading);
    return table;
}

void table_free(Table *table)
{
    g_array_unref(table->cells);
    g_free(table);
}

void table_add(Table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    struct cell cell = {printable(text), NAN, table->group_is_new};
    g_array_append_val(table->cells, cell);
    table->group_is_new = false;
}

void table_add_number(Table *table, double value, enum unit unit)
{
    table_add(table, "%s", human(value, unit).text);
    table_sort_by(table, value);
}

void table_sort_by(Table *table, double value)
{
    g_array_index(table->cells, struct cell, table->cells->len - 1).order = value;
}

void table_start_group(Table *table)
{
    table->group_is_new = table->cells->len > table->column_count;
}

/* The cells as one style spells them. */
struct layout {
    const Table *table;
    GStrv texts;
    size_t *widths; /* 0 for a column that is left out */
};

static char *spell(const char *text, enum table_style style)
{
    if (style == TABLE_HTML)
        return g_markup_escape_text(text, -1);
    return style == TABLE_MARKDOWN ? markdown_text(text) : g_strdup(text);
}

static size_t width_of(const char *text)
{
    size_t width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        width += g_unichar_iswide(character) ? 2 : !g_unichar_iszerowidth(character);
    }
    return width;
}

static struct layout lay_out(const Table *table, enum table_style style)
{
    size_t count = table->cells->len, columns = table->column_count;
    struct layout layout = {table, g_new0(char *, count + 1), g_new0(size_t, columns)};
    for (size_t i = count; i-- > 0;) {
        layout.texts[i] = spell(g_array_index(table->cells, struct cell, i).text, style);
        size_t width = width_of(layout.texts[i]), *widest = &layout.widths[i % columns];
        if (i >= columns || *widest)
            *widest = MAX(*widest, width);
    }
    return layout;
}

static void append_padded(GString *line, const struct layout *layout, size_t first, size_t column)
{
    const char *text = layout->texts[first + column];
    int padding = (int)(layout->widths[column] - width_of(text));
    int before = layout->table->columns[column].numeric ? padding : 0;
    g_string_append_printf(line, "%*s%s%*s", before, "", text, padding - before, "");
}

static void print_text_row(const struct layout *layout, size_t first, const char *opening,
                           const char *after_each, FILE *out)
{
    g_autoptr(GString) line = g_string_new(opening);
    for (size_t column = 0; column < layout->table->column_count; column++)
        if (layout->widths[column]) {
            append_padded(line, layout, first, column);
            g_string_append(line, after_each);
        }
    fprintf(out, "%s\n", g_strchomp(line->str));
}

static void print_markdown_rule(const struct layout *layout, FILE *out)
{
    for (size_t column = 0; column < layout->table->column_count; column++)
        if (layout->widths[column]) {
            g_autofree char *dashes = g_strnfill(layout->widths[column] + 1, '-');
            fprintf(out, "|%s%c", dashes, layout->table->columns[column].numeric ? ':' : '-');
        }
    fputs("|\n", out);
}

static void print_html_row(const struct layout *layout, size_t first, FILE *out)
{
    const struct cell *cells = &g_array_index(layout->table->cells, struct cell, first);
    const char *tag = first ? "td" : "th";
    fputs(cells->starts_group ? "<tr class=\"group\">" : "<tr>", out);
    for (size_t column = 0; column < layout->table->column_count; column++) {
        if (!layout->widths[column])
            continue;
        fprintf(out, "<%s%s", tag, layout->table->columns[column].numeric ? " class=\"n\"" : "");
        if (isfinite(cells[column].order))
            fprintf(out, " data-order=\"%.12g\"", cells[column].order);
        fprintf(out, ">%s</%s>", layout->texts[first + column], tag);
    }
    fputs("</tr>\n", out);
}

static void print_row(const struct layout *layout, size_t first, enum table_style style, FILE *out)
{
    switch (style) {
    case TABLE_TEXT:
        if (g_array_index(layout->table->cells, struct cell, first).starts_group)
            fputc('\n', out);
        print_text_row(layout, first, "", "  ", out);
        break;
    case TABLE_MARKDOWN:
        print_text_row(layout, first, "| ", " | ", out);
        if (first == 0)
            print_markdown_rule(layout, out);
        break;
    case TABLE_HTML:
        fputs(first == 0 ? "<table><thead>" : "", out);
        print_html_row(layout, first, out);
        fputs(first == 0 ? "</thead><tbody>\n" : "", out);
        break;
    }
}

bool table_is_empty(const Table *table)
{
    return table->cells->len == table->column_count;
}

void table_print(const Table *table, enum table_style style, FILE *out)
{
    size_t count = table->cells->len, columns = table->column_count;
    g_assert(count % columns == 0);
    if (table_is_empty(table))
        return;
    struct layout layout = lay_out(table, style);
    for (size_t first = 0; first < count; first += columns)
        print_row(&layout, first, style, out);
    if (style == TABLE_HTML)
        fputs("</tbody></table>\n", out);
    g_strfreev(layout.texts);
    g_free(layout.widths);
}
