# To redraw: gnuplot time.gp, or gnuplot -e "format = 'png'" time.gp
name = 'time'
panels = 2; curves = 16; marks = 0
array subtitle[panels]; array label[curves]; array failure[curves]
array panel[curves]; array style[curves]; array end_y[curves]
array least_y[curves]; array most_y[curves]
array mark_curve[marks + 1]; array mark_x[marks + 1]; array mark_y[marks + 1]
array from_x[marks + 1]
subtitle[1] = ''
label[1] = 'iterative'
failure[1] = ''
least_y[1] = 8.830820e+00; most_y[1] = 1.146063e+01
panel[1] = 1; style[1] = 1; end_y[1] = 8.857985e+00
label[2] = 'recursive'
failure[2] = ''
least_y[2] = 1.169150e+01; most_y[2] = 2.656703e+01
panel[2] = 1; style[2] = 2; end_y[2] = 1.192837e+01
label[3] = 'bitpacked'
failure[3] = ''
least_y[3] = 1.201483e+01; most_y[3] = 1.286057e+01
panel[3] = 1; style[3] = 3; end_y[3] = 1.227530e+01
label[4] = 'tiled'
failure[4] = ''
least_y[4] = 8.157288e-01; most_y[4] = 7.051270e+00
panel[4] = 1; style[4] = 4; end_y[4] = 8.197918e-01
label[5] = 'hunt-and-kill'
failure[5] = ''
least_y[5] = 6.945889e+00; most_y[5] = 9.462268e+00
panel[5] = 1; style[5] = 5; end_y[5] = 6.983145e+00
label[6] = 'growing-tree'
failure[6] = ''
least_y[6] = 1.888764e+01; most_y[6] = 2.835247e+01
panel[6] = 1; style[6] = 6; end_y[6] = 1.905230e+01
label[7] = 'prim'
failure[7] = ''
least_y[7] = 1.257129e+01; most_y[7] = 1.649441e+01
panel[7] = 1; style[7] = 7; end_y[7] = 1.482456e+01
label[8] = 'kruskal'
failure[8] = ''
least_y[8] = 1.173444e+01; most_y[8] = 2.107057e+01
panel[8] = 1; style[8] = 8; end_y[8] = 1.207395e+01
subtitle[2] = ''
label[9] = 'wilson'
failure[9] = ''
least_y[9] = 1.183510e+01; most_y[9] = 1.345481e+01
panel[9] = 2; style[9] = 1; end_y[9] = 1.290715e+01
label[10] = 'aldous-broder'
failure[10] = ''
least_y[10] = 3.715341e+01; most_y[10] = 7.029677e+01
panel[10] = 2; style[10] = 2; end_y[10] = 6.267014e+01
label[11] = 'division'
failure[11] = ''
least_y[11] = 1.617866e+00; most_y[11] = 3.915283e+00
panel[11] = 2; style[11] = 3; end_y[11] = 1.632119e+00
label[12] = 'eller'
failure[12] = ''
least_y[12] = 6.193548e-01; most_y[12] = 2.783557e+00
panel[12] = 2; style[12] = 4; end_y[12] = 6.231194e-01
label[13] = 'sidewinder'
failure[13] = ''
least_y[13] = 2.904452e-01; most_y[13] = 1.628479e+00
panel[13] = 2; style[13] = 5; end_y[13] = 2.922094e-01
label[14] = 'binary-tree'
failure[14] = ''
least_y[14] = 1.078682e-01; most_y[14] = 1.252100e+00
panel[14] = 2; style[14] = 6; end_y[14] = 1.137574e-01
label[15] = 'bsp'
failure[15] = ''
least_y[15] = 3.184269e+00; most_y[15] = 8.509985e+00
panel[15] = 2; style[15] = 7; end_y[15] = 3.226918e+00
label[16] = 'dungeon'
failure[16] = ''
least_y[16] = 3.763483e+00; most_y[16] = 9.334155e+00
panel[16] = 2; style[16] = 8; end_y[16] = 3.801512e+00
$points << END
4096 11.38022 11.37397 11.46063
16384 9.960553 9.870938 9.973697
65536 9.231453 9.198526 9.273331
262144 9.034301 9.000683 9.06284
1048576 9.225232 9.216843 9.258821
4194304 8.857985 8.83082 8.95629


4096 25.63284 25.32556 26.56703
16384 19.23181 18.98889 19.29936
65536 16.67476 16.50446 16.92945
262144 16.08734 15.89141 16.33247
1048576 13.52686 13.40529 13.8468
4194304 11.92837 11.6915 12.02704


4096 12.80786 12.70583 12.86057
16384 12.34589 12.31589 12.48395
65536 12.31847 12.27302 12.37292
262144 12.06297 12.01483 12.12276
1048576 12.08637 12.04185 12.21288
4194304 12.2753 12.19852 12.34252


4096 6.802368 6.739294 7.05127
16384 2.04021 1.984897 2.115277
65536 1.364937 1.330139 1.377163
262144 0.9725285 0.9538803 0.9967773
1048576 0.9119606 0.8823314 0.931839
4194304 0.8197918 0.8157288 0.8332639


4096 9.424414 9.366174 9.462268
16384 7.739679 7.706888 7.802307
65536 7.341968 7.318879 7.367154
262144 7.23614 7.22873 7.255406
1048576 7.703944 7.631553 7.752113
4194304 6.983145 6.945889 7.000243


4096 28.29331 28.18284 28.35247
16384 22.95307 22.87901 22.97235
65536 20.34677 20.26355 20.43443
262144 18.9441 18.88764 19.17085
1048576 19.78267 19.70667 19.91243
4194304 19.0523 18.90674 19.08922


4096 16.43828 16.36949 16.49441
16384 13.96471 13.92577 13.99436
65536 12.7411 12.72943 12.77785
262144 12.59278 12.57129 12.70107
1048576 13.38599 13.12036 13.72525
4194304 14.82456 12.98591 15.05733


4096 21.02339 20.95712 21.07057
16384 18.44976 18.40616 18.57229
65536 13.10705 13.02946 13.11961
262144 11.81301 11.73444 11.8859
1048576 12.0754 11.8954 12.16187
4194304 12.07395 11.89479 12.15316


4096 13.19705 13.1495 13.35992
16384 11.97015 11.92798 12.01053
65536 11.90916 11.8351 11.98239
262144 12.28045 12.08581 12.29283
1048576 13.28995 13.03395 13.45481
4194304 12.90715 12.81293 13.00879


4096 37.80769 37.57644 37.97487
16384 37.57941 37.15341 38.51217
65536 41.76939 40.9495 42.01073
262144 45.53841 43.61939 48.09176
1048576 55.65404 51.93216 67.78475
4194304 62.67014 57.80432 70.29677


4096 3.656226 3.615161 3.915283
16384 2.223413 2.218027 2.299667
65536 1.801456 1.783998 1.808853
262144 1.655292 1.641963 1.667832
1048576 1.655979 1.618439 1.667789
4194304 1.632119 1.617866 1.640989


4096 2.752979 2.739221 2.783557
16384 1.294385 1.279169 1.318283
65536 0.891774 0.8850266 0.8952309
262144 0.7055328 0.6984011 0.7278566
1048576 0.6400261 0.6346474 0.6403508
4194304 0.6231194 0.6193548 0.6358677


4096 1.598022 1.594104 1.628479
16384 0.790155 0.7876984 0.8052521
65536 0.5682236 0.5602409 0.5764557
262144 0.3816902 0.3779097 0.3933268
1048576 0.3425531 0.3354774 0.3476114
4194304 0.2922094 0.2904452 0.2998171


4096 1.243799 1.225818 1.2521
16384 0.4471741 0.4446442 0.4563263
65536 0.2377594 0.2357109 0.2464905
262144 0.1340332 0.1322041 0.1347485
1048576 0.1212101 0.1173019 0.124239
4194304 0.1137574 0.1078682 0.1200956


4096 8.484766 8.452136 8.509985
16384 5.13891 5.102826 5.16619
65536 3.668959 3.659966 3.687585
262144 3.347187 3.327723 3.416335
1048576 3.41469 3.390259 3.464174
4194304 3.226918 3.184269 3.428924


4096 9.225513 9.156494 9.334155
16384 5.850745 5.76109 5.936337
65536 4.310887 4.27107 4.328763
262144 4.036858 4.017884 4.057148
1048576 3.936641 3.914941 4.022058
4194304 3.801512 3.763483 3.859432


END
caches = 3; array cache[caches + 1]; array cache_bytes[caches + 1]
cache[1] = 'L1: 32.0 KiB'
cache_bytes[1] = 3.276800e+04
cache[2] = 'L2: 512 KiB'
cache_bytes[2] = 5.242880e+05
cache[3] = 'L3: 32.0 MiB'
cache_bytes[3] = 3.355443e+07

# The median time per cell against size, with bars between the quartiles.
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
heading = 'Time per cell'
x_kind = 'cells'; set xlabel 'Cells in the maze'
y_kind = 'number'; y_title = 'Nanoseconds per cell (lower is faster)'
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
