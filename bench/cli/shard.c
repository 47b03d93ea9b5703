#include "cli/shard.h"
#include "cli/arguments.h"

#include <string.h>

enum { MAX_SHARDS = 1000000 };

struct launcher {
    const char *rank, *count; /* the variables that hold them */
    const char *first, *step; /* for ranks that need not run 0, 1, 2, ... */
};

/* The innermost first: mpirun inside a batch job inherits Slurm's rank 0 for every process. */
static const struct launcher launchers[] = {
    {.rank = "OMPI_COMM_WORLD_RANK", .count = "OMPI_COMM_WORLD_SIZE"},
    {.rank = "PMI_RANK", .count = "PMI_SIZE"},
    {.rank = "SLURM_PROCID", .count = "SLURM_STEP_NUM_TASKS"},
    {.rank = "SLURM_PROCID", .count = "SLURM_NTASKS"},
};

static const struct launcher job_array = {"SLURM_ARRAY_TASK_ID", "SLURM_ARRAY_TASK_COUNT",
                                          "SLURM_ARRAY_TASK_MIN", "SLURM_ARRAY_TASK_STEP"};

static uint32_t read_variable(const char *name, uint32_t least)
{
    const char *text = name ? g_getenv(name) : NULL;
    return text ? (uint32_t)parse_count(name, text, least, INT32_MAX) : least;
}

static bool read_rank(const struct launcher *launcher, struct shard *shard)
{
    if (!g_getenv(launcher->rank) || !g_getenv(launcher->count))
        return false;
    uint32_t offset = read_variable(launcher->rank, 0) - read_variable(launcher->first, 0);
    *shard = (struct shard){offset / read_variable(launcher->step, 1),
                            read_variable(launcher->count, 1)};
    if (shard->index >= shard->count)
        refuse("%s is %s, which is no rank among the %s of %s; give --shard I/N", launcher->rank,
               g_getenv(launcher->rank), g_getenv(launcher->count), launcher->count);
    return true;
}

/* Each job of an array may start several tasks. */
static struct shard find_shard(void)
{
    struct shard task = {0, 1}, job = {0, 1};
    bool found = false;
    for (size_t i = 0; i < G_N_ELEMENTS(launchers) && !found; i++)
        found = read_rank(&launchers[i], &task);
    if (!read_rank(&job_array, &job) && !found)
        refuse("--shard auto found no rank from Slurm or MPI; start it with srun, sbatch --array "
               "or mpirun, or give --shard I/N");
    if ((uint64_t)job.count * task.count > MAX_SHARDS)
        refuse("a run has at most %d shards", MAX_SHARDS);
    return (struct shard){job.index * task.count + task.index, job.count * task.count};
}

struct shard parse_shard(const char *text)
{
    if (strcmp(text, "auto") == 0)
        return find_shard();
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    uint64_t index, count;
    if (g_strv_length(parts) != 2 || !maze_parse_count(parts[0], &index) ||
        !maze_parse_count(parts[1], &count) || index >= count || count > MAX_SHARDS)
        refuse("--shard cannot be '%s'; give auto, or I/N with I from 0 to N-1 and N at most %d",
               text, MAX_SHARDS);
    return (struct shard){(uint32_t)index, (uint32_t)count};
}
