/* The file is written with no name (O_TMPFILE), so that even SIGKILL leaves nothing. A file system
 * that has no such files, such as NFS, gets a hidden name, removed on exit and on a signal. */
#include "cli/safe_file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

static char *volatile hidden_name;

void safe_file_abandon(void)
{
    if (hidden_name)
        unlink(hidden_name);
}

static void abandon_and_die(int number)
{
    safe_file_abandon();
    raise(number);
}

/* Picks an unused name beside `target`, and sees to it that no file is left under that name. */
static void reserve_hidden_name(const char *target)
{
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *unique = g_uuid_string_random();
    hidden_name = g_strdup_printf("%s/.mazebench-%s", folder, unique);

    atexit(safe_file_abandon);
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU};
    struct sigaction old, action = {.sa_handler = abandon_and_die, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < G_N_ELEMENTS(fatal); i++)
        if (sigaction(fatal[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(fatal[i], &action, NULL);
}

/* The name at the end of a chain of symbolic links, whether or not it exists. Returns NULL for a
 * chain through /proc, as that of /dev/stdout: it leads to an open file, and not to a name. */
static char *follow_links(const char *path)
{
    struct stat proc, link;
    bool has_proc = stat("/proc/self", &proc) == 0;
    g_autofree char *name = g_strdup(path);
    for (int i = 0; i < MAX_LINKS && lstat(name, &link) == 0 && S_ISLNK(link.st_mode); i++) {
        g_autofree char *next = g_file_read_link(name, NULL);
        g_autofree char *folder = g_path_get_dirname(name);
        if (!next || (has_proc && link.st_dev == proc.st_dev))
            return NULL;
        g_free(name);
        name = g_path_is_absolute(next) ? g_strdup(next) : g_build_filename(folder, next, NULL);
    }
    return g_steal_pointer(&name);
}

/* `older` is the file that it will replace, or NULL. */
static int open_replacement(const char *target, const struct stat *older)
{
    if (older && access(target, W_OK) != 0)
        return -1;
    g_autofree char *folder = g_path_get_dirname(target);
    reserve_hidden_name(target);
    /* It takes /proc to give a name to a file that has none. */
    int descriptor = access("/proc/self/fd", F_OK) == 0
                         ? open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666)
                         : -1;
    if (descriptor < 0)
        descriptor = open(hidden_name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor >= 0 && older) {
        /* Only root can keep another's ownership, and not every file system has modes. */
        (void)!fchown(descriptor, older->st_uid, older->st_gid);
        (void)fchmod(descriptor, older->st_mode & ACCESSPERMS);
    }
    return descriptor;
}

/* If standard error was closed, a file that took its number would receive the messages. */
static int clear_of_standard_streams(int descriptor)
{
    if (descriptor < 0 || descriptor > STDERR_FILENO)
        return descriptor;
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(descriptor);
    return moved;
}

bool safe_file_open(struct safe_file *file, const char *path)
{
    struct stat older;
    bool exists = stat(path, &older) == 0;
    if (!exists && (errno != ENOENT || !*path))
        return false;
    file->target = !exists || S_ISREG(older.st_mode) ? follow_links(path) : NULL;
    int descriptor = file->target ? open_replacement(file->target, exists ? &older : NULL)
                                  : open(path, O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC);
    descriptor = clear_of_standard_streams(descriptor);
    file->stream = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    return file->stream != NULL;
}

static bool give_hidden_name(int descriptor)
{
    g_autofree char *self = g_strdup_printf("/proc/self/fd/%d", descriptor);
    return access(hidden_name, F_OK) == 0 ||
           linkat(AT_FDCWD, self, AT_FDCWD, hidden_name, AT_SYMLINK_FOLLOW) == 0;
}

bool safe_file_commit(struct safe_file *file)
{
    g_autofree char *target = g_steal_pointer(&file->target);
    FILE *stream = g_steal_pointer(&file->stream);
    if (fflush(stream) != 0 || (target && !give_hidden_name(fileno(stream))) || fclose(stream) != 0)
        return false;
    return !target || rename(hidden_name, target) == 0;
}
