/* Parsing `name[:option=value]...` against a generator's option table. */
#include <maze/generator.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SPEC_LENGTH = 255 };

/* The valid choices, for a message. */
struct name_list {
    char text[400];
};

static void list_name(struct name_list *list, const char *name)
{
    size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%s", used ? ", " : "", name);
}

static enum maze_status unknown_generator(const char *name,
                                          const struct maze_generator *const *extras,
                                          struct maze_error *error)
{
    struct name_list valid = {""};
    for (const struct maze_generator *const *each = maze_generators(); *each; each++)
        list_name(&valid, (*each)->name);
    for (; extras && *extras; extras++)
        list_name(&valid, (*extras)->name);
    return maze_fail(error, MAZE_BAD_ARGUMENT, "unknown generator '%s'; choose from %s", name,
                     valid.text);
}

static size_t count_options(const struct maze_generator *generator)
{
    size_t count = 0;
    while (generator->options && count < MAZE_MAX_OPTIONS && generator->options[count].name)
        count++;
    return count;
}

static enum maze_status parse_choice(const struct maze_option *option, const char *text,
                                     uint64_t *value, struct maze_error *error)
{
    for (*value = 0; option->choices[*value]; ++*value)
        if (strcmp(option->choices[*value], text) == 0)
            return MAZE_OK;

    struct name_list valid = {""};
    for (const char *const *choice = option->choices; *choice; choice++)
        list_name(&valid, *choice);
    return maze_fail(error, MAZE_BAD_ARGUMENT, "unknown %s '%s'; choose from %s", option->name,
                     text, valid.text);
}

static enum maze_status parse_value(const struct maze_option *option, const char *text,
                                    uint64_t *value, struct maze_error *error)
{
    if (option->type == MAZE_OPTION_CHOICE)
        return parse_choice(option, text, value, error);

    bool in_bytes = option->type == MAZE_OPTION_BYTES;
    bool parsed = in_bytes ? maze_parse_bytes(text, value) : maze_parse_count(text, value);
    if (parsed && *value >= option->min && *value <= option->max)
        return MAZE_OK;
    return maze_fail(error, MAZE_BAD_ARGUMENT,
                     "%s cannot be '%s'; it takes a whole number from %" PRIu64 " to %" PRIu64 "%s",
                     option->name, text, option->min, option->max,
                     in_bytes ? " bytes, with an optional K, M or G" : "");
}

/* `given` has a bit for each option that is already set. */
static enum maze_status parse_setting(char *setting, struct maze_spec *spec, unsigned *given,
                                      struct maze_error *error)
{
    const struct maze_option *options = spec->generator->options;
    size_t count = count_options(spec->generator);
    const char *name = strsep(&setting, "=");
    for (size_t i = 0; i < count; i++) {
        if (strcmp(options[i].name, name) != 0)
            continue;
        if (*given >> i & 1)
            return maze_fail(error, MAZE_BAD_ARGUMENT, "option '%s' is given twice", name);
        *given |= 1U << i;
        return parse_value(&options[i], setting ? setting : "", &spec->options[i], error);
    }

    struct name_list valid = {""};
    for (size_t i = 0; i < count; i++)
        list_name(&valid, options[i].name);
    return maze_fail(error, MAZE_BAD_ARGUMENT, "%s has no option '%s'; %s%s", spec->generator->name,
                     name, count ? "choose from " : "it takes none", valid.text);
}

enum maze_status maze_parse_spec(const char *text, const struct maze_generator *const *extras,
                                 struct maze_spec *spec, struct maze_error *error)
{
    char copy[MAX_SPEC_LENGTH + 1];
    if (!memccpy(copy, text, '\0', sizeof copy))
        return maze_fail(error, MAZE_BAD_ARGUMENT, "a generator spec has at most %d characters",
                         MAX_SPEC_LENGTH);

    char *rest = copy;
    const char *name = strsep(&rest, ":");
    const struct maze_generator *generator = maze_find_generator(name, extras);
    if (!generator)
        return unknown_generator(name, extras, error);

    *spec = (struct maze_spec){.generator = generator};
    for (size_t i = count_options(generator); i--;)
        spec->options[i] = generator->options[i].default_value;
    for (unsigned given = 0; rest;)
        if (parse_setting(strsep(&rest, ":"), spec, &given, error))
            return MAZE_BAD_ARGUMENT;
    return generator->settle ? generator->settle(spec->options, error) : MAZE_OK;
}
