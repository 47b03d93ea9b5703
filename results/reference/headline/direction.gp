# To redraw: gnuplot direction.gp, or gnuplot -e "format = 'png'" direction.gp
name = 'direction'
size = '32768x32768'
rows = 2
array label[rows]; array failure[rows]; array series[rows]
label[1] = 'tiled (2 threads)'
failure[1] = ''
series[1] = 1
label[2] = 'tiled'
failure[2] = ''
series[2] = 0
$rows << END
0.49999 0.3781195 NaN NaN
0.49999 0.7835702 NaN NaN
END
caches = 3; array cache[caches + 1]; array cache_bytes[caches + 1]
cache[1] = 'L1: 32.0 KiB'
cache_bytes[1] = 3.276800e+04
cache[2] = 'L2: 512 KiB'
cache_bytes[2] = 5.242880e+05
cache[3] = 'L3: 32.0 MiB'
cache_bytes[3] = 3.355443e+07

# Speed against the share of horizontal passages. A generator can be fast by being lopsided.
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
heading = 'Speed against direction'; x_most = 100
set xlabel 'Passages that are horizontal (50% is unbiased on a square)'
# Time per cell against a share. The names stand in a column, each with a line to its point, so
# that they stay legible however the points crowd. A chart sets `heading` and the x label.
stats $rows using 1:2 name 'all' nooutput
array share[rows]; array cost[rows]
stats $rows using (share[$0 + 1] = $1, cost[$0 + 1] = $2) nooutput
label_width = 0
do for [r = 1:rows] { label_width = larger(label_width, text_width(label[r])) }
width = 740 + label_width; height = larger(430, 28 * rows + 114)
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
set lmargin at screen 90.0 / width; set rmargin at screen 660.0 / width
set tmargin at screen 1 - 40.0 / height; set bmargin at screen 74.0 / height
set label heading . ' at ' . size at graph 0, screen 1 - 20.0 / height font ',15'
set xrange [-x_most / 40.0:larger(x_most, 100 * all_max_x + 2)]
set format x '%g%%'
pad = padding(all_min_y, all_max_y, 1.8)
y_low = all_min_y / pad; y_high = all_max_y * pad
eval log_axis('y', 'number', y_low, y_high)
set label 'Nanoseconds per cell (lower is faster)' at screen 20.0 / width, graph 0.5 center rotate
unset key

# The first eight series look as they do among the curves; later ones pair colour and mark anew.
tint(r) = series[r] % 8 + 1
shape(r) = shapes[(series[r] + series[r] / 8) % 8 + 1]

# Each name is level with its point, or as near as the names below and above leave room for.
gap = 19.0 / (height - 114)
array level[rows]
do for [r = 1:rows] {
    level[r] = larger(log(cost[r] / y_low) / log(y_high / y_low), r > 1 ? level[r - 1] + gap : 0)
}
do for [r = rows:1:-1] {
    level[r] = smaller(level[r], r < rows ? level[r + 1] - gap : 1)
    set arrow from first 100 * share[r], cost[r] to graph 1, first cost[r] \
        nohead linetype tint(r) linewidth 1 dashtype (2, 3)
    set arrow from graph 1, first cost[r] to graph 1.06, level[r] \
        nohead linetype tint(r) linewidth 1
    set label at graph 1.075, level[r] point linetype tint(r) pointtype shape(r) pointsize 1.1
    set label label[r] at graph 1.1, level[r]
}
plot for [r = 1:rows] $rows every ::r - 1::r - 1 using (100 * $1):2 \
    with points linetype tint(r) pointtype shape(r) pointsize 1.2
