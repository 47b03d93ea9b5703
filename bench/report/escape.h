/* Keeping labels and paths as text wherever they go. Free each result with g_free. */
#ifndef BENCH_REPORT_ESCAPE_H
#define BENCH_REPORT_ESCAPE_H

/* Valid UTF-8 on one line, with '?' for each control character. */
char *printable(const char *text);

/* With a backslash before whatever Markdown would act on. */
char *markdown_text(const char *text);

/* A CSV field, quoted if it must be, that no spreadsheet takes for a formula. */
char *csv_field(const char *text);

/* A gnuplot string literal, quotes included, in which nothing is substituted. */
char *gnuplot_string(const char *text);

#endif
