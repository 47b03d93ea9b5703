#include "layouts/bit_window.h"

// clang-format off
#define BYTE(b) {(b) & 1, (b) >> 1 & 1, (b) >> 2 & 1, (b) >> 3 & 1, \
                 (b) >> 4 & 1, (b) >> 5 & 1, (b) >> 6 & 1, (b) >> 7}
// clang-format on
#define BYTES_4(b) BYTE(b), BYTE((b) + 1), BYTE((b) + 2), BYTE((b) + 3)
#define BYTES_16(b) BYTES_4(b), BYTES_4((b) + 4), BYTES_4((b) + 8), BYTES_4((b) + 12)
#define BYTES_64(b) BYTES_16(b), BYTES_16((b) + 16), BYTES_16((b) + 32), BYTES_16((b) + 48)

ALWAYS_INLINE void spread_bits(uint8_t *flags, uint64_t word)
{
    static const uint8_t spread[256][8] = {BYTES_64(0), BYTES_64(64), BYTES_64(128), BYTES_64(192)};
#pragma GCC unroll 8
    for (unsigned x = 0; x < WINDOW; x += 8)
        memcpy(flags + x, spread[word >> x & 0xff], 8);
}

/* For an inside that starts at cell (x, y). */
__attribute__((hot, noinline)) static void fill_flags(struct window *window, uint64_t x, uint64_t y)
{
    const struct planes planes = window->planes;
    uint64_t left = x - MARGIN, columns = planes.width - left;
    uint64_t beyond_border = (x < MARGIN ? (UINT64_C(1) << -left) - 1 : 0) |
                             (columns < WINDOW ? UINT64_MAX << columns : 0);
    uint64_t top = y ? y - 1 : 0, rows = MIN(y + INSIDE + 1, planes.height) - top;
    uint8_t(*flags)[PITCH] = window->flags + (MARGIN + top - y);
    memset(flags[-1], 1, PITCH);
    memset(flags[rows], 1, PITCH);

    uint64_t place = top * planes.stride + left;
    uint64_t north = bits_from(planes.bits, place + planes.passage[MAZE_NORTH]);
    for (uint64_t row = 0; row < rows; row++, place += planes.stride) {
        uint64_t east = bits_from(planes.bits, place + planes.passage[MAZE_EAST]);
        uint64_t south = bits_from(planes.bits, place + planes.passage[MAZE_SOUTH]);
        spread_bits(flags[row], north | east | south | east << 1 | beyond_border);
        north = south;
    }
}

void window_centre(struct window *window, cell_id cell)
{
    uint64_t row_step = window->steps.towards[MAZE_SOUTH];
    uint64_t x = MAX(cell % row_step, INSIDE / 2) - INSIDE / 2;
    uint64_t y = MAX(cell / row_step, INSIDE / 2) - INSIDE / 2;
    window->corner = y * row_step + x;
    window->corner_place = y * window->planes.stride + x;
    fill_flags(window, x, y);
}

void window_begin(struct window *window, const struct planes *planes)
{
    uint64_t row_step = window_row_step(planes->width);
    window->planes = *planes;
    window->steps = row_steps_for(row_step);
    for (uint64_t y = 0; y < PITCH; y++) {
        window->row_id[y] = y < INSIDE ? y * (row_step - PITCH) : UINT64_MAX;
        window->row_place[y] = y * (planes->stride - PITCH);
    }
    window_centre(window, 0);
}
