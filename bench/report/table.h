/* A table for people: aligned for a terminal, or as Markdown or HTML. Cells stay text in each. */
#ifndef BENCH_REPORT_TABLE_H
#define BENCH_REPORT_TABLE_H

#include "text/units.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

enum table_style { TABLE_TEXT, TABLE_MARKDOWN, TABLE_HTML };

struct table_column {
    const char *heading;
    bool numeric; /* aligned to the right */
};

typedef struct table Table;

/* `columns`, ended by one without a heading, must outlive the table. */
Table *table_new(const struct table_column *columns);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Each adds the next cell, row by row. A column with no text in any cell is left out. */
void table_add(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
void table_add_number(Table *table, double value, enum unit unit);

/* Sets the number by which the last cell sorts in HTML. */
void table_sort_by(Table *table, double value);

/* Sets the rows that follow apart from those before. */
void table_start_group(Table *table);

bool table_is_empty(const Table *table);

/* Prints nothing for an empty table. */
void table_print(const Table *table, enum table_style style, FILE *out);

#endif
