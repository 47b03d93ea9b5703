/* Mazes as a user of igraph makes them: build a lattice, ask for a spanning tree, carve its edges.
 * All three steps are timed, as the built-in generators are timed from nothing to a finished maze.
 * igraph keeps its own random number generator, seeded from the request. */
#include <maze/plugin.h>

#include <igraph.h>

typedef igraph_error_t tree_finder(const igraph_t *lattice, igraph_vector_int_t *tree);

static igraph_error_t find_uniform_tree(const igraph_t *lattice, igraph_vector_int_t *tree)
{
    return igraph_random_spanning_tree(lattice, tree, 0);
}

static igraph_error_t find_minimum_tree(const igraph_t *lattice, igraph_vector_int_t *tree)
{
    igraph_integer_t edges = igraph_ecount(lattice);
    igraph_vector_t weights;
    igraph_error_t failure = igraph_vector_init(&weights, edges);
    if (failure)
        return failure;
    igraph_rng_t *random = igraph_rng_default();
    for (igraph_integer_t edge = 0; edge < edges; edge++)
        VECTOR(weights)[edge] = igraph_rng_get_unif01(random);
    failure = igraph_minimum_spanning_tree(lattice, tree, &weights);
    igraph_vector_destroy(&weights);
    return failure;
}

/* Vertices are numbered row by row. */
static void carve_edge(struct maze_bitmap *bitmap, igraph_integer_t one, igraph_integer_t other)
{
    igraph_integer_t first = one < other ? one : other, second = one + other - first;
    maze_carve(bitmap, (uint32_t)(first % bitmap->width), (uint32_t)(first / bitmap->width),
               second - first == bitmap->width ? MAZE_SOUTH : MAZE_EAST);
}

static igraph_error_t carve_tree(struct maze_bitmap *bitmap, const igraph_t *lattice,
                                 tree_finder *find_tree)
{
    igraph_vector_int_t tree;
    igraph_error_t failure = igraph_vector_int_init(&tree, 0);
    if (failure)
        return failure;
    failure = find_tree(lattice, &tree);
    igraph_integer_t edges = failure ? 0 : igraph_vector_int_size(&tree);
    for (igraph_integer_t i = 0; i < edges; i++)
        carve_edge(bitmap, IGRAPH_FROM(lattice, VECTOR(tree)[i]),
                   IGRAPH_TO(lattice, VECTOR(tree)[i]));
    igraph_vector_int_destroy(&tree);
    return failure;
}

static enum maze_status generate(struct maze_job *job, const struct maze_request *request,
                                 struct maze *maze, tree_finder *find_tree)
{
    struct maze_bitmap *bitmap = maze_use_bitmap(job, maze);
    if (!bitmap)
        return MAZE_OUT_OF_MEMORY;
    igraph_set_error_handler(igraph_error_handler_ignore); /* the default one aborts */
    igraph_rng_seed(igraph_rng_default(), request->seed);

    const igraph_integer_t sides[] = {request->width, request->height};
    igraph_vector_int_t sides_view;
    igraph_t lattice;
    igraph_error_t failure = igraph_square_lattice(
        &lattice, igraph_vector_int_view(&sides_view, sides, 2), 1, IGRAPH_UNDIRECTED, false, NULL);
    if (!failure) {
        failure = carve_tree(bitmap, &lattice, find_tree);
        igraph_destroy(&lattice);
    }
    if (!failure)
        return MAZE_OK;
    return maze_fail(maze_job_error(job),
                     failure == IGRAPH_ENOMEM ? MAZE_OUT_OF_MEMORY : MAZE_BAD_ARGUMENT,
                     "igraph: %s", igraph_strerror(failure));
}

static enum maze_status generate_uniform(struct maze_job *job, const struct maze_request *request,
                                         struct maze *maze)
{
    return generate(job, request, maze, find_uniform_tree);
}

static enum maze_status generate_minimum(struct maze_job *job, const struct maze_request *request,
                                         struct maze *maze)
{
    return generate(job, request, maze, find_minimum_tree);
}

/* The lattice's edge lists and indices, and the work of building or searching them. */
static uint64_t memory(const struct maze_request *request)
{
    enum { BYTES_PER_CELL = 160 };
    return (uint64_t)request->width * request->height * BYTES_PER_CELL;
}

static const struct maze_generator uniform = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "igraph-uniform",
    .summary = "igraph's random spanning tree of a lattice",
    .memory = memory,
    .generate = generate_uniform,
};

static const struct maze_generator minimum = {
    .abi_version = MAZE_ABI_VERSION,
    .name = "igraph-mst",
    .summary = "igraph's minimum spanning tree of a lattice with random weights",
    .memory = memory,
    .generate = generate_minimum,
};

const struct maze_generator *const maze_plugin_generators[] = {&uniform, &minimum, NULL};
