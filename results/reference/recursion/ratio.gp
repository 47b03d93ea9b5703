# To redraw: gnuplot ratio.gp, or gnuplot -e "format = 'png'" ratio.gp
name = 'ratio'
baseline = 'iterative'
panels = 2; curves = 12; marks = 2
array subtitle[panels]; array label[curves]; array failure[curves]
array panel[curves]; array style[curves]; array end_y[curves]
array least_y[curves]; array most_y[curves]
array mark_curve[marks + 1]; array mark_x[marks + 1]; array mark_y[marks + 1]
array from_x[marks + 1]
subtitle[1] = ''
label[1] = 'iterative'
failure[1] = ''
least_y[1] = 1.000000e+00; most_y[1] = 1.000000e+00
panel[1] = 1; style[1] = 1; end_y[1] = 1.000000e+00
label[2] = 'recursive'
failure[2] = ''
least_y[2] = 1.288560e+00; most_y[2] = 2.308651e+00
panel[2] = 1; style[2] = 2; end_y[2] = 1.373382e+00
mark_curve[1] = 3; mark_x[1] = 4.194304e+06; from_x[1] = 1.048576e+06; mark_y[1] = 1.390661e+00
label[3] = 'recursive:stack-size=8M'
failure[3] = 'stack overflow at 2048x2048'
least_y[3] = 1.374888e+00; most_y[3] = 2.408117e+00
panel[3] = 1; style[3] = 3; end_y[3] = 1.390661e+00
label[4] = 'iterative:stack=forks'
failure[4] = ''
least_y[4] = 9.454654e-01; most_y[4] = 1.159476e+00
panel[4] = 1; style[4] = 4; end_y[4] = 9.954985e-01
label[5] = 'iterative:stack=moves'
failure[5] = ''
least_y[5] = 9.395861e-01; most_y[5] = 1.142900e+00
panel[5] = 1; style[5] = 5; end_y[5] = 1.064152e+00
label[6] = 'iterative:stack=none'
failure[6] = ''
least_y[6] = 1.119267e+00; most_y[6] = 1.433828e+00
panel[6] = 1; style[6] = 6; end_y[6] = 1.413462e+00
subtitle[2] = 'grids one cell wide'
label[7] = 'iterative'
failure[7] = ''
least_y[7] = 1.000000e+00; most_y[7] = 1.000000e+00
panel[7] = 2; style[7] = 1; end_y[7] = 1.000000e+00
label[8] = 'recursive'
failure[8] = ''
least_y[8] = 2.561927e+00; most_y[8] = 4.051995e+00
panel[8] = 2; style[8] = 2; end_y[8] = 3.342037e+00
mark_curve[2] = 9; mark_x[2] = 1.048576e+06; from_x[2] = 6.553600e+04; mark_y[2] = 3.832972e+00
label[9] = 'recursive:stack-size=8M'
failure[9] = 'stack overflow at 1x1048576'
least_y[9] = 3.754471e+00; most_y[9] = 4.059113e+00
panel[9] = 2; style[9] = 3; end_y[9] = 3.832972e+00
label[10] = 'iterative:stack=forks'
failure[10] = ''
least_y[10] = 7.149593e-01; most_y[10] = 9.982387e-01
panel[10] = 2; style[10] = 4; end_y[10] = 9.776623e-01
label[11] = 'iterative:stack=moves'
failure[11] = ''
least_y[11] = 6.924084e-01; most_y[11] = 9.752956e-01
panel[11] = 2; style[11] = 5; end_y[11] = 9.584757e-01
label[12] = 'iterative:stack=none'
failure[12] = ''
least_y[12] = 6.660023e-01; most_y[12] = 9.229462e-01
panel[12] = 2; style[12] = 6; end_y[12] = 9.176995e-01
$points << END
4096 1 1 1
16384 1 1 1
65536 1 1 1
262144 1 1 1
1048576 1 1 1
4194304 1 1 1
1.677722e+07 1 1 1
6.710886e+07 1 1 1


4096 2.238276 2.170047 2.308651
16384 1.93114 1.907979 1.951515
65536 1.771537 1.71384 1.812568
262144 1.767232 1.715715 1.824894
1048576 1.394541 1.326348 1.46624
4194304 1.323556 1.299537 1.356778
1.677722e+07 1.346883 1.332524 1.360839
6.710886e+07 1.373382 1.28856 1.527298


4096 2.271266 2.179256 2.408117
16384 1.942041 1.915815 1.994732
65536 1.786963 1.74804 1.809461
262144 1.736145 1.672188 1.802548
1048576 1.390661 1.374888 1.492946


4096 0.9780572 0.9454654 1.040635
16384 0.976681 0.9689901 1.159476
65536 0.9733017 0.9526324 0.9787033
262144 0.9818214 0.9719475 0.9904372
1048576 0.985579 0.9703556 1.10362
4194304 0.994977 0.9727656 1.001245
1.677722e+07 0.9949902 0.9852289 1.001391
6.710886e+07 0.9954985 0.9729754 1.011253


4096 0.9600014 0.9395861 0.9837991
16384 0.9902491 0.981525 1.1429
65536 0.9852109 0.9758768 1.014096
262144 0.9980918 0.988481 1.005068
1048576 1.008454 0.9816327 1.123581
4194304 1.006457 0.9880187 1.016099
1.677722e+07 1.060722 1.052564 1.071889
6.710886e+07 1.064152 1.038555 1.086185


4096 1.157823 1.119267 1.175018
16384 1.261674 1.240936 1.282758
65536 1.303854 1.261109 1.318733
262144 1.327455 1.32181 1.338385
1048576 1.341147 1.310557 1.396052
4194304 1.346517 1.325653 1.35621
1.677722e+07 1.417634 1.401557 1.433828
6.710886e+07 1.413462 1.369973 1.423658


4096 1 1 1
65536 1 1 1
1048576 1 1 1
1.677722e+07 1 1 1


4096 3.901228 3.762945 4.051995
65536 3.950078 3.898684 4.010732
1048576 2.640426 2.561927 2.747336
1.677722e+07 3.342037 2.807506 3.379448


4096 3.946193 3.880113 4.059113
65536 3.832972 3.754471 4.008307


4096 0.8470504 0.8283903 0.8610445
65536 0.7292937 0.7149593 0.737954
1048576 0.7449311 0.7315547 0.7504732
1.677722e+07 0.9776623 0.8272367 0.9982387


4096 0.7994071 0.7860527 0.8064503
65536 0.7115404 0.7006229 0.7138309
1048576 0.7167567 0.6924084 0.7237433
1.677722e+07 0.9584757 0.8072921 0.9752956


4096 0.7325228 0.7120918 0.7633418
65536 0.6930149 0.6844659 0.6986949
1048576 0.6875632 0.6660023 0.6959392
1.677722e+07 0.9176995 0.7744257 0.9229462


END
caches = 3; array cache[caches + 1]; array cache_bytes[caches + 1]
cache[1] = 'L1: 32.0 KiB'
cache_bytes[1] = 3.276800e+04
cache[2] = 'L2: 512 KiB'
cache_bytes[2] = 5.242880e+05
cache[3] = 'L3: 32.0 MiB'
cache_bytes[3] = 3.355443e+07

# Each time over the baseline's in the same rounds, with its 95% interval.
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
heading = 'Time relative to ' . baseline
x_kind = 'cells'; set xlabel 'Cells in the maze'
y_kind = 'number'; y_title = 'Ratio of times, with 95% interval'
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
