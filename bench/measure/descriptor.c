#include "measure/descriptor.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum { MAX_NAME_LENGTH = 64 };

#define WORD_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-"
#define WORD_RULE "1 to 64 letters, digits, '.', '_' and '-'"

/* Words go unquoted into specs, CSV fields and chart scripts. */
static bool is_word(const char *text)
{
    size_t length = strspn(text, WORD_CHARACTERS);
    return length >= 1 && length <= MAX_NAME_LENGTH && !text[length];
}

static bool is_name(const char *text)
{
    return is_word(text) && g_ascii_isalpha(text[0]);
}

static bool is_line(const char *text)
{
    return text && g_utf8_validate(text, -1, NULL) &&
           g_regex_match_simple("\\A\\P{Cc}+\\z", text, 0, 0);
}

static const char *fault_in_choices(const struct maze_option *option)
{
    if (!option->choices || !option->choices[0])
        return "has no choices";
    size_t count = 0;
    for (; option->choices[count]; count++) {
        if (!is_word(option->choices[count]))
            return "has a choice that is not " WORD_RULE;
        if (g_strv_contains(option->choices + count + 1, option->choices[count]))
            return "has the same choice twice";
    }
    bool has_default = option->default_value < count || option->default_value == MAZE_AUTO;
    return has_default ? NULL : "has a default that is none of its choices";
}

static const char *fault_in_range(const struct maze_option *option)
{
    if (option->min > option->max)
        return "has a `min` above its `max`";
    bool in_range = option->default_value >= option->min && option->default_value <= option->max;
    return in_range || option->default_value == MAZE_AUTO
               ? NULL
               : "has a default outside its `min` and `max`";
}

static const char *fault_in_option(const struct maze_option *options, size_t index)
{
    const struct maze_option *option = &options[index];
    if (index == MAZE_MAX_OPTIONS)
        return "is past the limit of " G_STRINGIFY(MAZE_MAX_OPTIONS) " options";
    if (!is_name(option->name))
        return "needs a name of " WORD_RULE ", beginning with a letter";
    for (size_t earlier = 0; earlier < index; earlier++)
        if (strcmp(options[earlier].name, option->name) == 0)
            return "is declared twice";
    if (!is_line(option->summary))
        return "needs a `summary` of one line";
    if (option->default_value == MAZE_AUTO && !is_line(option->default_text))
        return "defaults to MAZE_AUTO, and so needs a `default_text` of one line";
    if (option->type == MAZE_OPTION_CHOICE)
        return fault_in_choices(option);
    if (option->type == MAZE_OPTION_COUNT || option->type == MAZE_OPTION_BYTES)
        return fault_in_range(option);
    return "has an unknown `type`";
}

static const char *fault_in_generator(const struct maze_generator *generator)
{
    if (!is_name(generator->name))
        return "needs a name of " WORD_RULE ", beginning with a letter";
    if (!is_line(generator->summary))
        return "needs a `summary` of one line";
    if (generator->flags & ~(unsigned)(MAZE_USES_THREADS | MAZE_STREAMS | MAZE_MAKES_ROOMS))
        return "has unknown `flags`";
    return generator->generate ? NULL : "has no `generate` function";
}

enum maze_status descriptor_check(const struct maze_generator *generator, struct maze_error *error)
{
    /* First, since in another version no other field need be where it is in this one. */
    if (generator->abi_version != MAZE_ABI_VERSION)
        return maze_fail(
            error, MAZE_BAD_ARGUMENT,
            "its ABI version is %" PRIu32 ", not %d; set `abi_version` to "
            "MAZE_ABI_VERSION and rebuild it with the headers of mazebench " MAZE_VERSION,
            generator->abi_version, MAZE_ABI_VERSION);
    if (!generator->name)
        return maze_fail(error, MAZE_BAD_ARGUMENT, "a generator has no `name`");

    const char *fault = fault_in_generator(generator);
    if (fault)
        return maze_fail(error, MAZE_BAD_ARGUMENT, "generator '%.80s' %s", generator->name, fault);
    for (size_t i = 0; generator->options && generator->options[i].name; i++) {
        fault = fault_in_option(generator->options, i);
        if (fault)
            return maze_fail(error, MAZE_BAD_ARGUMENT, "option '%.80s' of '%s' %s",
                             generator->options[i].name, generator->name, fault);
    }
    return MAZE_OK;
}
