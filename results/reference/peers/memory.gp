# To redraw: gnuplot memory.gp, or gnuplot -e "format = 'png'" memory.gp
name = 'memory'
panels = 1; curves = 7; marks = 0
array subtitle[panels]; array label[curves]; array failure[curves]
array panel[curves]; array style[curves]; array end_y[curves]
array least_y[curves]; array most_y[curves]
array mark_curve[marks + 1]; array mark_x[marks + 1]; array mark_y[marks + 1]
array from_x[marks + 1]
subtitle[1] = ''
label[1] = 'wilson'
failure[1] = ''
least_y[1] = 1.264576e+00; most_y[1] = 1.368164e+00
panel[1] = 1; style[1] = 1; end_y[1] = 1.264576e+00
label[2] = 'aldous-broder'
failure[2] = ''
least_y[2] = 1.264576e+00; most_y[2] = 1.368164e+00
panel[2] = 1; style[2] = 2; end_y[2] = 1.264576e+00
label[3] = 'kruskal'
failure[3] = ''
least_y[3] = 2.002808e+00; most_y[3] = 2.079028e+01
panel[3] = 1; style[3] = 3; end_y[3] = 2.002808e+00
label[4] = 'bsp'
failure[4] = ''
least_y[4] = 1.775757e+00; most_y[4] = 1.849121e+00
panel[4] = 1; style[4] = 4; end_y[4] = 1.814638e+00
label[5] = 'igraph-uniform'
failure[5] = ''
least_y[5] = 1.545281e+02; most_y[5] = 1.705195e+02
panel[5] = 1; style[5] = 5; end_y[5] = 1.545281e+02
label[6] = 'igraph-mst'
failure[6] = ''
least_y[6] = 1.435010e+02; most_y[6] = 1.583203e+02
panel[6] = 1; style[6] = 6; end_y[6] = 1.435010e+02
label[7] = 'libtcod-bsp'
failure[7] = ''
least_y[7] = 3.727303e+00; most_y[7] = 8.692383e+00
panel[7] = 1; style[7] = 7; end_y[7] = 3.727303e+00
$points << END
4096 1.368164 NaN NaN
16384 1.319153 NaN NaN
65536 1.28096 NaN NaN
262144 1.264576 NaN NaN


4096 1.368164 NaN NaN
16384 1.319153 NaN NaN
65536 1.28096 NaN NaN
262144 1.264576 NaN NaN


4096 20.79028 NaN NaN
16384 19.35382 NaN NaN
65536 5.565186 NaN NaN
262144 2.002808 NaN NaN


4096 1.775757 NaN NaN
16384 1.849121 NaN NaN
65536 1.788239 NaN NaN
262144 1.814638 NaN NaN


4096 170.5195 NaN NaN
16384 158.3721 NaN NaN
65536 155.3079 NaN NaN
262144 154.5281 NaN NaN


4096 158.3203 NaN NaN
16384 147.2661 NaN NaN
65536 144.254 NaN NaN
262144 143.501 NaN NaN


4096 8.692383 NaN NaN
16384 4.966675 NaN NaN
65536 3.959595 NaN NaN
262144 3.727303 NaN NaN


END
caches = 3; array cache[caches + 1]; array cache_bytes[caches + 1]
cache[1] = 'L1: 32.0 KiB'
cache_bytes[1] = 3.276800e+04
cache[2] = 'L2: 512 KiB'
cache_bytes[2] = 5.242880e+05
cache[3] = 'L3: 32.0 MiB'
cache_bytes[3] = 3.355443e+07

# The peak of heap and call stack together, per cell, against size.
# Ranges and tics, as commands for `eval`. `axis` is 'x' or 'y'.
larger(a, b) = a > b ? a : b
smaller(a, b) = a < b ? a : b
text_width(text) = ceil(7.4 * strlen(text))
three_digits(v) = sprintf(v >= 99.95 ? '%.0f' : v >= 9.995 ? '%.1f' : v >= 1 ? '%.2f' : '%.3g', v)

short_count(v) = v >= 1e9 ? sprintf('%g G', v / 1e9) : v >= 1e6 ? sprintf('%g M', v / 1e6) \
    : v >= 1e4 ? sprintf('%g k', v / 1e3) : sprintf('%g', v)
short_bytes(v) = v >= 1024 && v < 2 ** 20 ? sprintf('%g KiB', v / 1024) : gprintf('%.0b %BB', v)
tic_text(kind, v) = kind eq 'cells' ? sprintf('%.0f²', sqrt(v)) \
    : kind eq 'bytes' ? short_bytes(v) \
    : kind eq 'share' ? sprintf('%g', 100 * v) . '%%' : short_count(v)

# Tics at `steps` times each power of `base`.
log_tics(axis, kind, low, high, base, steps) = sprintf("set logscale %s; set %srange [%e:%e]; \
    set %stics (); unset m%stics; do for [e = %d:%d] { do for [m in '%s'] { \
    v = m * %e ** e; set %stics add (tic_text('%s', v) v) } }", axis, axis, low, high, axis, axis, \
    floor(log(low) / log(base)), ceil(log(high) / log(base)), steps, base, axis, kind)

decade_steps(span) = span > 3000 ? '1' : span > 12 ? '1 2 5' \
    : span > 3 ? '1 1.5 2 3 5 7' : '1 1.2 1.5 2 2.5 3 4 5 6 7 8 9'

log_axis(axis, kind, low, high) = \
    kind eq 'cells' ? log_tics(axis, kind, low, high, high / low > 1e6 ? 16 : 4, '1') \
    : kind eq 'count' ? log_tics(axis, kind, low, high, 10, high / low > 300 ? '1' : '1 2 5') \
    : kind eq 'bytes' ? log_tics(axis, kind, low, high, 1024, \
        high / low > 4e5 ? '1 32' : '1 4 16 64 256') \
    : kind eq 'threads' ? log_tics(axis, kind, low, high, 2, '1') \
    : log_tics(axis, kind, low, high, 10, decade_steps(high / low))

# The factor by which to widen a range at each end, so that it spans at least `least`.
padding(low, high, least) = larger((high / low) ** 0.05, sqrt(least * low / high))
heading = 'Peak memory per cell'
x_kind = 'cells'; set xlabel 'Cells in the maze'
y_kind = 'number'; y_title = 'Bytes per cell, heap and call stack'
# Curves on log axes, in panels. A chart sets `heading`, `x_kind`, `y_kind`, the x label and
# `y_title`. It may set `extras`, commands to run in each panel, and `x_least`, `x_most` and
# `y_most`, which the ranges must include.
if (!exists('extras')) { extras = '' }
stats $points using 1:2 name 'all' nooutput
if (!exists('x_least')) { x_least = all_min_x; x_most = all_max_x }
if (!exists('y_most')) { y_most = 0 }
x_low = smaller(x_least, all_min_x); x_high = larger(x_most, all_max_x)
do for [m = 1:marks] { x_low = smaller(x_low, mark_x[m]); x_high = larger(x_high, mark_x[m]) }
pad = padding(x_low, x_high, x_kind eq 'threads' ? 1.2 : 4.5)
x_low = x_low / pad; x_high = x_high * pad

key_width = 0
do for [c = 1:curves] {
    key_width = larger(key_width, larger(text_width(label[c]), text_width(failure[c])))
}
plot_left = 104; plot_right = 680; panel_height = 430
width = plot_right + 50 + larger(key_width, 100); height = panels * panel_height
# The look that all charts share. A script may first set `width` and `height`, in pixels.
if (!exists('format')) { format = 'svg' }
if (!exists('width')) { width = 900 }
if (!exists('height')) { height = 480 }

# The scales make a character about 7.5 pixels wide in every format.
set encoding utf8
if (format eq 'svg') {
    set terminal svg size width, height noenhanced background 'white' \
        font 'Helvetica,13'
}
if (format eq 'png') {
    set terminal pngcairo size 2 * width, 2 * height noenhanced background 'white' \
        font 'Helvetica,13' fontscale 1.5 linewidth 2 pointscale 3
}
if (format eq 'pdf') {
    set terminal pdfcairo size width / 96., height / 96. noenhanced background 'white' \
        font 'Helvetica,13' fontscale 0.56 linewidth 1.3 pointscale 1.15
}
set output name . '.' . format

# Okabe and Ito's colours, which readers with any common colour blindness can tell apart, with
# grey for their yellow. Each has a mark of its own as well.
array colours[8] = [0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x000000, 0x8c8c8c]
array shapes[8] = [7, 5, 9, 13, 11, 6, 4, 8]
do for [i = 1:8] {
    set linetype i linecolor rgb colours[i] linewidth 2 pointtype shapes[i] pointsize 0.8
}
set linetype cycle 8

set border 3 linecolor rgb '#555555'
set tics nomirror out scale 0.6, 0.3
set grid xtics ytics linetype 1 linewidth 1 linecolor rgb '#e4e4e4'
set key outside right top Left reverse samplen 2 spacing 1.1
set title font ',15'
across(pixels) = 1.0 * pixels / width
down(pixels) = 1 - 1.0 * pixels / height
set lmargin at screen across(plot_left); set rmargin at screen across(plot_right)
unset key; set errorbars 0

# Curves that share their x values are set a few pixels apart, since they may coincide.
apart = x_kind eq 'bytes' ? 0.0 : 3.0
dodge(c) = (x_high / x_low) ** (apart / (plot_right - plot_left) * (sum [o = 1:curves] \
    (panel[o] != panel[c] ? 0 : o < c ? 0.5 : o > c ? -0.5 : 0)))

# The key lists the curves in the order in which they end.
is_above(o, c) = panel[o] == panel[c] && (end_y[o] > end_y[c] || (end_y[o] == end_y[c] && o < c))
key_offset(c) = sum [o = 1:curves] (!is_above(o, c) ? 0 : failure[o] eq '' ? 21 : 38)

in_grey(c) = sprintf(', $points index %d with linespoints linewidth 1 pointtype 7 pointsize 0.4 \
    linecolor rgb 0xcccccc', c - 1)
in_colour(c) = sprintf(', $points index %d using ($1 * %f):2:($3 > 0 ? $3 : $2):($4 > 0 ? $4 : $2) \
    with yerrorlines linetype %d', c - 1, dodge(c), style[c])

# Panels with one subtitle hold the same grids, and share their y range.
are_alike(p, q) = subtitle[p] eq subtitle[q]
alike_up_to(p, last) = int(sum [q = 1:last] are_alike(p, q))
part_of(p) = alike_up_to(p, panels) == 1 ? '' \
    : sprintf(' (%d of %d; the others in grey)', alike_up_to(p, p), alike_up_to(p, panels))

set multiplot
do for [p = 1:panels] {
    y_low = 1e300; y_high = y_most
    do for [c = 1:curves] {
        if (end_y[c] > 0 && are_alike(panel[c], p)) {
            y_low = smaller(y_low, least_y[c]); y_high = larger(y_high, most_y[c])
        }
    }
    if (y_low > y_high) { y_low = all_min_y; y_high = larger(y_most, all_max_y) }
    pad = padding(y_low, y_high, 1.8); y_low = y_low / pad; y_high = y_high * pad
    eval log_axis('y', y_kind, y_low, y_high)
    # Only compact grids are counted in squares.
    kind = x_kind eq 'cells' && subtitle[p] ne '' ? 'count' : x_kind
    eval log_axis('x', kind, x_low, x_high)
    if (all_min_x == all_max_x && marks == 0 && kind ne 'bytes') {
        set xtics (tic_text(kind, all_min_x) all_min_x)
    }

    top = (p - 1) * panel_height + 52
    set tmargin at screen down(top); set bmargin at screen down(top + panel_height - 126)
    unset label; unset arrow
    set label heading . (subtitle[p] eq '' ? '' : ': ' . subtitle[p]) . part_of(p) \
        at screen across(plot_left), down(top - 31) font ',15'
    # gnuplot would push a y label off the page to make room for long tics.
    set label y_title at screen across(20), graph 0.5 center rotate
    own = ''; others = ''
    do for [c = 1:curves] {
        if (panel[c] != p) {
            if (end_y[c] > 0 && are_alike(panel[c], p)) { others = others . in_grey(c) }
            continue
        }
        if (end_y[c] > 0) { own = own . in_colour(c) }
        row = top + 8 + key_offset(c)
        set label at screen across(plot_right + 24), down(row) \
            point linetype style[c] pointtype shapes[style[c]] pointsize 1.1
        set label label[c] at screen across(plot_right + 38), down(row)
        if (failure[c] ne '') {
            set label at screen across(plot_right + 44), down(row + 17) \
                point linetype style[c] pointtype 2 linewidth 2
            set label failure[c] at screen across(plot_right + 55), down(row + 17) font ',11'
        }
    }
    do for [m = 1:marks] {
        c = mark_curve[m]
        if (panel[c] != p) { continue }
        level = mark_y[m] > 0 ? mark_y[m] : y_high / (y_high / y_low) ** 0.02
        set arrow from from_x[m] * dodge(c), level to mark_x[m] * dodge(c), level \
            nohead linetype style[c] dashtype (2, 4) front
        set label at mark_x[m] * dodge(c), level \
            point linetype style[c] pointtype 2 pointsize 1.8 linewidth 3 front
    }
    eval extras
    eval 'plot y_low / 2 with lines' . others . own
}
unset multiplot
