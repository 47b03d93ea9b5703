/* Counts and byte sizes as users type them. */
#include <maze/spec.h>

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Returns what follows the digits, or NULL. strtoull alone would take spaces and a sign. */
static const char *parse_digits(const char *text, uint64_t *value)
{
    char *rest;
    errno = 0;
    *value = strtoull(text, &rest, 10);
    return isdigit((unsigned char)*text) && !errno ? rest : NULL;
}

bool maze_parse_count(const char *text, uint64_t *count)
{
    const char *rest = parse_digits(text, count);
    return rest && !*rest;
}

bool maze_parse_bytes(const char *text, uint64_t *bytes)
{
    static const char units[] = "KkMmGgTt";
    const char *rest = parse_digits(text, bytes);
    if (!rest || !*rest)
        return rest != NULL;
    const char *unit = strchr(units, *rest);
    return unit && !rest[1] &&
           !__builtin_mul_overflow(*bytes, UINT64_C(1024) << (unit - units) / 2 * 10, bytes);
}
