/* Within a wall's band any wall pixel counts, so that a ragged line is still a wall. Within a
 * cell's band any floor pixel does, so that a narrow gap in the outer wall is still an entrance. */
#include "lattice/tiles.h"
#include "core/simd.h"

#include <string.h>

enum maze_status tiles_begin(struct tiles *tiles, struct stencil *stencil)
{
    size_t words = maze_row_words(stencil->width) + STENCIL_SLACK_WORDS;
    uint64_t *rows = maze_alloc(stencil->job, 4 * words, sizeof *rows);
    if (!rows)
        return MAZE_OUT_OF_MEMORY;
    *tiles = (struct tiles){
        .stencil = stencil,
        .bands = {{{0, stencil->width}, stencil->width, NULL},
                  {{0, stencil->height}, stencil->height, NULL}},
        .pixels = rows,
        .merged = rows + words,
        .row = rows + 2 * words,
        .below = rows + 3 * words,
    };
    return MAZE_OK;
}

static enum maze_status merge_rows(struct tiles *tiles, bool odd)
{
    const struct bands *down = &tiles->bands[DOWN];
    uint32_t *y = &tiles->next_pixel_row;
    enum maze_status status = MAZE_OK;
    while (!status && *y < down->extent.begin)
        status = stencil_read(tiles->stencil, (*y)++, tiles->merged);
    if (!status)
        status = stencil_read(tiles->stencil, (*y)++, tiles->merged);
    while (!status && *y < down->extent.end && maze_bit(down->odd, *y) == odd) {
        status = stencil_read(tiles->stencil, (*y)++, tiles->pixels);
        for (size_t i = 0; i < maze_row_words(tiles->stencil->width); i++)
            tiles->merged[i] =
                odd ? tiles->merged[i] & tiles->pixels[i] : tiles->merged[i] | tiles->pixels[i];
    }
    return status;
}

/* The bits of word `i` that lie in `span`. */
static uint64_t word_within(struct span span, size_t i)
{
    uint64_t mask = i == span.begin / 64 ? UINT64_MAX << span.begin % 64 : UINT64_MAX;
    return i == (span.end - 1) / 64 ? mask & maze_last_word_mask(span.end) : mask;
}

/* Packs the bits of `word` that `mask` picks. */
static uint64_t pack_bits(uint64_t word, uint64_t mask, unsigned *count)
{
    *count = 64;
    if (mask == UINT64_MAX)
        return word;
    uint64_t packed = 0;
    for (*count = 0; mask; mask &= mask - 1)
        packed |= (word >> __builtin_ctzll(mask) & 1) << (*count)++;
    return packed;
}

/* Adding a band's mask, less its last pixel, carries any set bit up into that pixel. */
static void merge_columns(const struct bands *across, const uint64_t *pixels, uint64_t *walls)
{
    memset(walls, 0, (maze_row_words(across->count) + 1) * sizeof *walls);
    const uint64_t *odd = across->odd;
    size_t last_word = (across->extent.end - 1) / 64, count = 0;
    bool carry = false;
    for (size_t i = across->extent.begin / 64; i <= last_word; i++) {
        uint64_t within = word_within(across->extent, i);
        uint64_t lasts = (odd[i] ^ (odd[i] >> 1 | odd[i + 1] << 63)) & within;
        if (i == last_word)
            lasts |= UINT64_C(1) << (across->extent.end - 1) % 64;
        uint64_t sought = (pixels[i] ^ odd[i]) & within, rest = within & ~lasts, sum;
        bool carried = __builtin_add_overflow(sought & rest, rest, &sum);
        carry = __builtin_add_overflow(sum, carry, &sum) || carried;

        unsigned added;
        uint64_t packed = pack_bits((sum | sought) ^ odd[i], lasts, &added);
        walls[count / 64] |= packed << count % 64;
        walls[count / 64 + 1] |= packed >> 1 >> (63 - count % 64);
        count += added;
    }
}

enum maze_status tiles_read(struct tiles *tiles, uint32_t y, uint64_t *walls)
{
    if (!tiles->bands[ACROSS].odd)
        return stencil_read(tiles->stencil, y, walls);
    if (y == 0)
        tiles->next_pixel_row = 0;
    enum maze_status status = merge_rows(tiles, y % 2);
    merge_columns(&tiles->bands[ACROSS], tiles->merged, walls);
    return status;
}

struct pixel tiles_at(const struct tiles *tiles, struct pixel pixel)
{
    return (struct pixel){band_at(&tiles->bands[ACROSS], pixel.x),
                          band_at(&tiles->bands[DOWN], pixel.y)};
}

typedef uint32_t four_halves __attribute__((vector_size(16), aligned(4), may_alias));

/* Sets bit i of `open` where tile 2i + `first` is floor. */
ALWAYS_INLINE void gather_floor(const uint64_t *walls, size_t words, unsigned first, uint64_t *open)
{
    for (size_t i = 0; i < words; i += 2) {
        const uint64_t *from = walls + 2 * i;
        four_words bits = *(const four_words *)from >> first;
        bits = ~(bits | *(const four_words *)(from + 1) << (64 - first)) & 0x5555555555555555;
        bits = (bits | bits >> 1) & 0x3333333333333333;
        bits = (bits | bits >> 2) & 0x0f0f0f0f0f0f0f0f;
        bits = (bits | bits >> 4) & 0x00ff00ff00ff00ff;
        bits = (bits | bits >> 8) & 0x0000ffff0000ffff;
        *(four_halves *)(open + i) = __builtin_convertvector(bits | bits >> 16, four_halves);
    }
}

SIMD_VARIANTS(gather_floor, (const uint64_t *walls, size_t words, unsigned first, uint64_t *open),
              (walls, words, first, open));

/* Reads row `y` of tiles, and takes `count` passages from every other tile. */
static enum maze_status read_passages(struct tiles *tiles, uint32_t y, unsigned first,
                                      uint32_t count, uint64_t *plane)
{
    enum maze_status status = tiles_read(tiles, y, tiles->row);
    size_t words = maze_row_words(count);
    gather_floor_variants[maze_job_simd(tiles->stencil->job)](tiles->row, words, first,
                                                              tiles->below);
    if (count)
        tiles->below[words - 1] &= maze_last_word_mask(count);
    tiles->below[words] = 0;
    memcpy(plane, tiles->below, maze_row_words(tiles->bands[ACROSS].count / 2) * sizeof *plane);
    return status;
}

static enum maze_status read_cell_row(void *storage, uint32_t y, const struct maze_row *row,
                                      struct maze_error *error)
{
    struct tiles *tiles = storage;
    tiles->stencil->job->error = error;
    uint32_t width = tiles->bands[ACROSS].count / 2, height = tiles->bands[DOWN].count / 2;
    enum maze_status status = y ? MAZE_OK : tiles_read(tiles, 0, tiles->row);
    if (status || (status = read_passages(tiles, 2 * y + 1, 2, width - 1, row->east)))
        return status;
    if (y + 1 < height)
        return read_passages(tiles, 2 * y + 2, 1, width, row->south);
    memset(row->south, 0, maze_row_words(width) * sizeof *row->south);
    return MAZE_OK;
}

void tiles_serve_cells(struct tiles *tiles, struct maze *maze)
{
    maze->source =
        (struct maze_source){.read_row = read_cell_row, .storage = tiles, .sequential = true};
}

static enum maze_status read_tile_row(void *storage, uint32_t y, const struct maze_row *row,
                                      struct maze_error *error)
{
    struct tiles *tiles = storage;
    tiles->stencil->job->error = error;
    uint32_t width = tiles->bands[ACROSS].count;
    size_t words = maze_row_words(width);
    enum maze_status status = y ? MAZE_OK : tiles_read(tiles, 0, tiles->below);
    memcpy(row->solid, tiles->below, words * sizeof *row->solid);
    if (y + 1 == tiles->bands[DOWN].count)
        memset(tiles->below, 0xff, words * sizeof *tiles->below);
    else if (!status)
        status = tiles_read(tiles, y + 1, tiles->below);

    uint64_t mask = maze_last_word_mask(width), floor_after = 0;
    for (size_t i = words; i-- > 0; mask = UINT64_MAX) {
        uint64_t floor = ~row->solid[i] & mask;
        row->east[i] = floor & (floor >> 1 | floor_after << 63);
        row->south[i] = floor & ~tiles->below[i];
        floor_after = floor;
    }
    return status;
}

void tiles_serve_tiles(struct tiles *tiles, struct maze *maze)
{
    maze->has_solid = true;
    maze->source =
        (struct maze_source){.read_row = read_tile_row, .storage = tiles, .sequential = true};
}
