#ifndef TESTS_SUPPORT_TOOLS_H
#define TESTS_SUPPORT_TOOLS_H

/* Skips the test unless `program` is on PATH. */
void need_tool(const char *program);

#endif
