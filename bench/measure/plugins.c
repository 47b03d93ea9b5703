#include "measure/plugins.h"
#include "measure/descriptor.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define LIST_SYMBOL "maze_plugin_generators"

/* Words that already mean something in a list of generators. */
static const char *const reserved_names[] = {"all", "control", NULL};

static struct {
    GPtrArray *generators; /* ended by NULL */
    GPtrArray *paths;      /* of each generator */
} loaded;

const struct maze_generator *const *plugins_generators(void)
{
    static const struct maze_generator *const none[] = {NULL};
    return loaded.generators ? (const struct maze_generator *const *)loaded.generators->pdata
                             : none;
}

const char *plugins_path_of(const struct maze_generator *generator)
{
    unsigned index;
    bool found = loaded.generators && g_ptr_array_find(loaded.generators, generator, &index);
    return found ? loaded.paths->pdata[index] : NULL;
}

int plugins_divert_output(void)
{
    fflush(stdout);
    int saved = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return saved;
}

void plugins_restore_output(int saved)
{
    fflush(stdout);
    dup2(saved, STDOUT_FILENO);
    close(saved);
}

static enum maze_status check_name_is_free(const char *name, struct maze_error *error)
{
    const struct maze_generator *holder = maze_find_generator(name, plugins_generators());
    if (!holder && !g_strv_contains(reserved_names, name))
        return MAZE_OK;
    const char *path = plugins_path_of(holder);
    return maze_fail(error, MAZE_BAD_ARGUMENT, "the name '%s' is already taken by %s", name,
                     path ? path : "mazebench itself");
}

/* Without its NULL, the list would run on into whatever the linker put next. */
static bool is_ended(const struct maze_generator *const *list)
{
    Dl_info place;
    const ElfW(Sym) *symbol = NULL;
    if (!dladdr1(list, &place, (void **)&symbol, RTLD_DL_SYMENT) || !symbol)
        return false;
    for (size_t i = 0; i < symbol->st_size / sizeof(void *); i++)
        if (!list[i])
            return true;
    return false;
}

static enum maze_status add_generators(const char *path, struct maze_error *error)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        const char *reason = dlerror();
        return maze_fail(error, MAZE_BAD_ARGUMENT, "%s",
                         g_str_has_prefix(reason, path) ? reason + strlen(path) + 2 : reason);
    }
    const struct maze_generator *const *list = dlsym(library, LIST_SYMBOL);
    if (!list)
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         "it lacks the symbol " LIST_SYMBOL ", which <maze/plugin.h> declares");
    if (!is_ended(list) || !list[0])
        return maze_fail(error, MAZE_BAD_ARGUMENT,
                         LIST_SYMBOL " must list one generator or more, and end with NULL");
    if (plugins_path_of(list[0]))
        return MAZE_OK;

    if (!loaded.generators) {
        loaded.generators = g_ptr_array_new_null_terminated(1, NULL, true);
        loaded.paths = g_ptr_array_new();
    }
    for (size_t i = 0; list[i]; i++) {
        if (descriptor_check(list[i], error) || check_name_is_free(list[i]->name, error))
            return MAZE_BAD_ARGUMENT;
        g_ptr_array_add(loaded.generators, (void *)list[i]);
        g_ptr_array_add(loaded.paths, (void *)g_intern_string(path));
    }
    return MAZE_OK;
}

enum maze_status plugins_load_tried(const char *path, struct maze_error *error)
{
    int output = plugins_divert_output();
    enum maze_status status = add_generators(path, error);
    plugins_restore_output(output);
    return status;
}

enum { LOAD_SECONDS = 20 };

struct trial {
    bool finished;
    struct maze_error error;
};

/* Loading runs the plug-in's constructors and follows its pointers, so a child tries it first. */
static enum maze_status try_in_child(const char *path, struct trial *trial,
                                     struct maze_error *error)
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        alarm(LOAD_SECONDS);
        add_generators(path, &trial->error);
        trial->finished = true;
        _exit(0);
    }
    int end = 0;
    if (child < 0 || TEMP_FAILURE_RETRY(waitpid(child, &end, 0)) < 0)
        return maze_fail(error, MAZE_IO_ERROR, "cannot try it out: %s", strerror(errno));
    if (trial->finished) {
        *error = trial->error;
        return error->status;
    }
    if (WIFEXITED(end))
        return maze_fail(error, MAZE_BAD_ARGUMENT, "it exits as it loads, with status %d",
                         WEXITSTATUS(end));
    if (WTERMSIG(end) == SIGALRM)
        return maze_fail(error, MAZE_BAD_ARGUMENT, "it does not load within %d seconds",
                         LOAD_SECONDS);
    return maze_fail(error, MAZE_BAD_ARGUMENT, "it crashes as it loads (%s)",
                     strsignal(WTERMSIG(end)));
}

static enum maze_status load(const char *given_path, struct maze_error *error)
{
    /* Given a bare name, dlopen would search the system's folders, and not this one. */
    g_autofree char *path = realpath(given_path, NULL);
    if (!path)
        return maze_fail(error, MAZE_IO_ERROR, "%s", strerror(errno));
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return maze_fail(error, MAZE_BAD_ARGUMENT, "not a file; name a shared object, FILE.so");

    struct trial *trial =
        mmap(NULL, sizeof *trial, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (trial == MAP_FAILED)
        return maze_fail(error, MAZE_OUT_OF_MEMORY, "%s", strerror(errno));
    enum maze_status status = try_in_child(path, trial, error);
    munmap(trial, sizeof *trial);
    return status ? status : plugins_load_tried(path, error);
}

enum maze_status plugins_load(const char *path, struct maze_error *error)
{
    struct maze_error cause;
    enum maze_status status = load(path, &cause);
    return status ? maze_fail(error, status, "cannot load plug-in '%s': %s", path, cause.message)
                  : MAZE_OK;
}
