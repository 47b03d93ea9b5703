/* Reading mazes from memory in tests. */
#ifndef TESTS_SUPPORT_READINGS_H
#define TESTS_SUPPORT_READINGS_H

#include "support/mazes.h"

#include <maze/read.h>

/* As `drawn`, but sizes in pixels are dropped for a format that has none. Free it with
 * g_string_free. */
GString *file_of(const struct maze *maze, const char *format, struct maze_picture picture);

/* A descriptor of a file that holds these bytes. Valid until the next call. */
int descriptor_of(const GString *content);

/* Fails the test if the file is refused. Close the result before the next call. */
struct maze_file *read_content(const GString *content, struct maze_read_options options);

/* The file must be read as cells, with the same rows as `expected`. */
void assert_reads_as(const GString *content, struct maze_read_options options,
                     const struct maze *expected);

/* The file must be refused as bad input, with a message that holds `cause`. */
void assert_unreadable(const GString *content, const char *cause);

/* Whichever allocation fails while the file is read, the error says so and nothing leaks. */
void assert_reader_survives_failing_allocations(GString *content);

#endif
