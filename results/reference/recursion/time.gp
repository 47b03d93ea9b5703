# To redraw: gnuplot time.gp, or gnuplot -e "format = 'png'" time.gp
name = 'time'
panels = 2; curves = 12; marks = 2
array subtitle[panels]; array label[curves]; array failure[curves]
array panel[curves]; array style[curves]; array end_y[curves]
array least_y[curves]; array most_y[curves]
array mark_curve[marks + 1]; array mark_x[marks + 1]; array mark_y[marks + 1]
array from_x[marks + 1]
subtitle[1] = ''
label[1] = 'iterative'
failure[1] = ''
least_y[1] = 8.312917e+00; most_y[1] = 1.163787e+01
panel[1] = 1; style[1] = 1; end_y[1] = 8.422273e+00
label[2] = 'recursive'
failure[2] = ''
least_y[2] = 1.097335e+01; most_y[2] = 2.686829e+01
panel[2] = 1; style[2] = 2; end_y[2] = 1.130296e+01
mark_curve[1] = 3; mark_x[1] = 4.194304e+06; from_x[1] = 1.048576e+06; mark_y[1] = 1.201394e+01
label[3] = 'recursive:stack-size=8M'
failure[3] = 'stack overflow at 2048x2048'
least_y[3] = 1.185188e+01; most_y[3] = 2.643185e+01
panel[3] = 1; style[3] = 3; end_y[3] = 1.201394e+01
label[4] = 'iterative:stack=forks'
failure[4] = ''
least_y[4] = 8.314453e+00; most_y[4] = 1.142148e+01
panel[4] = 1; style[4] = 4; end_y[4] = 8.427915e+00
label[5] = 'iterative:stack=moves'
failure[5] = ''
least_y[5] = 8.642890e+00; most_y[5] = 1.130842e+01
panel[5] = 1; style[5] = 5; end_y[5] = 8.929910e+00
label[6] = 'iterative:stack=none'
failure[6] = ''
least_y[6] = 1.166321e+01; most_y[6] = 1.350129e+01
panel[6] = 1; style[6] = 6; end_y[6] = 1.194650e+01
subtitle[2] = 'grids one cell wide'
label[7] = 'iterative'
failure[7] = ''
least_y[7] = 6.431132e+00; most_y[7] = 1.115638e+01
panel[7] = 2; style[7] = 1; end_y[7] = 6.454557e+00
label[8] = 'recursive'
failure[8] = ''
least_y[8] = 2.081695e+01; most_y[8] = 4.436699e+01
panel[8] = 2; style[8] = 2; end_y[8] = 2.114537e+01
mark_curve[2] = 9; mark_x[2] = 1.048576e+06; from_x[2] = 6.553600e+04; mark_y[2] = 3.671794e+01
label[9] = 'recursive:stack-size=8M'
failure[9] = 'stack overflow at 1x1048576'
least_y[9] = 3.592815e+01; most_y[9] = 4.416615e+01
panel[9] = 2; style[9] = 3; end_y[9] = 3.671794e+01
label[10] = 'iterative:stack=forks'
failure[10] = ''
least_y[10] = 6.255292e+00; most_y[10] = 9.462952e+00
panel[10] = 2; style[10] = 4; end_y[10] = 6.286357e+00
label[11] = 'iterative:stack=moves'
failure[11] = ''
least_y[11] = 6.145015e+00; most_y[11] = 8.968591e+00
panel[11] = 2; style[11] = 5; end_y[11] = 6.166354e+00
label[12] = 'iterative:stack=none'
failure[12] = ''
least_y[12] = 5.874084e+00; most_y[12] = 8.161267e+00
panel[12] = 2; style[12] = 6; end_y[12] = 5.882681e+00
$points << END
4096 11.57329 11.42494 11.63787
16384 9.87713 9.855991 9.958752
65536 9.286859 9.220334 9.361198
262144 9.015841 8.935349 9.081129
1048576 8.99914 8.876588 9.039294
4194304 8.655301 8.58475 8.712055
1.677722e+07 8.360268 8.312917 8.433489
6.710886e+07 8.422273 8.402845 8.438906


4096 25.60261 25.45498 26.86829
16384 19.47731 19.06753 19.55579
65536 16.66075 16.56075 16.77673
262144 15.85315 15.48284 16.427
1048576 12.53458 12.05699 12.6755
4194304 11.23392 10.97335 11.38862
1.677722e+07 11.47784 11.3137 11.91493
6.710886e+07 11.30296 11.2264 11.3498


4096 26.1251 25.94418 26.43185
16384 19.26919 19.04467 19.46474
65536 16.63577 16.40857 16.68316
262144 15.15245 15.1171 15.64512
1048576 12.01394 11.85188 12.8954


4096 11.26797 11.24028 11.42148
16384 9.716376 9.701041 9.723816
65536 9.06116 9.016569 9.212432
262144 8.846219 8.794538 8.945042
1048576 8.900881 8.67242 8.990092
4194304 8.517365 8.423622 8.600002
1.677722e+07 8.332828 8.314453 8.384876
6.710886e+07 8.427915 8.393336 8.520789


4096 11.17356 11.10638 11.30842
16384 9.779523 9.72933 9.819937
65536 9.072778 9.021173 9.109927
262144 8.95432 8.91184 8.976037
1048576 8.93371 8.921814 8.960587
4194304 8.68802 8.64289 8.792522
1.677722e+07 8.900444 8.848496 8.944426
6.710886e+07 8.92991 8.916977 8.983993


4096 13.37468 13.35519 13.50129
16384 12.39799 12.35979 12.47545
65536 12.0033 11.93454 12.04749
262144 11.89929 11.87314 11.92646
1048576 11.9015 11.88679 11.97925
4194304 11.70296 11.66321 11.87087
1.677722e+07 11.91675 11.86584 11.94539
6.710886e+07 11.9465 11.90229 11.98145


4096 11.0394 10.98942 11.15638
65536 9.359341 9.305882 9.44446
1048576 8.453974 8.416379 8.546443
1.677722e+07 6.454557 6.431132 6.568444


4096 43.71758 43.39991 44.36699
65536 37.0766 36.25098 37.33157
1048576 22.13086 20.81695 22.40426
1.677722e+07 21.14537 20.97404 21.28173


4096 43.81196 42.91865 44.16615
65536 36.71794 35.92815 36.97153


4096 9.43396 9.342896 9.462952
65536 6.875616 6.852304 6.948324
1048576 6.567621 6.505139 6.677557
1.677722e+07 6.286357 6.255292 6.308978


4096 8.898682 8.890601 8.968591
65536 6.712202 6.657282 6.725719
1048576 6.171906 6.145015 6.190606
1.677722e+07 6.166354 6.147443 6.178473


4096 8.128735 8.077173 8.161267
65536 6.460217 6.446453 6.496326
1048576 5.975578 5.874084 6.004506
1.677722e+07 5.882681 5.88085 5.910976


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
