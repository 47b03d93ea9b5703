/* The maze is made in a child process, since a generator may crash, hang or print. */
#include "report/portrait.h"

#include "measure/plugins.h"

#include <maze/write.h>

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 5, MEMORY_LIMIT = 256 << 20 };

static bool draw(const struct maze_spec *spec, FILE *file)
{
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    signal(SIGALRM, SIG_DFL);
    alarm(PATIENCE_SECONDS);

    struct maze_request request = {*spec, PORTRAIT_SIDE, PORTRAIT_SIDE, PORTRAIT_SEED};
    struct maze *maze =
        maze_generate(&request, &(struct maze_env){.memory_limit = MEMORY_LIMIT}, NULL);
    struct maze_picture picture = {
        .format = maze_find_format("png", NULL), .cell_size = 7, .wall_size = 2};
    return maze && maze_write(maze, &picture, file, NULL, NULL) == MAZE_OK;
}

static bool draw_in_child(const struct maze_spec *spec, FILE *file)
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        _exit(!draw(spec, file));
    int status = -1;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status == 0;
}

GBytes *portrait_of(const char *spec)
{
    struct maze_spec parsed;
    if (maze_parse_spec(spec, plugins_generators(), &parsed, NULL) != MAZE_OK)
        return NULL;
    FILE *file = tmpfile();
    if (!file)
        return NULL;
    g_autoptr(GMappedFile) png =
        draw_in_child(&parsed, file) ? g_mapped_file_new_from_fd(fileno(file), false, NULL) : NULL;
    fclose(file);
    return png && g_mapped_file_get_length(png) ? g_mapped_file_get_bytes(png) : NULL;
}
