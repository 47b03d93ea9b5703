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
least_y[2] = 1.264081e+00; most_y[2] = 2.316970e+00
panel[2] = 1; style[2] = 2; end_y[2] = 1.333787e+00
mark_curve[1] = 3; mark_x[1] = 4.194304e+06; from_x[1] = 1.048576e+06; mark_y[1] = 1.374877e+00
label[3] = 'recursive:stack-size=8M'
failure[3] = 'stack overflow at 2048x2048'
least_y[3] = 1.326108e+00; most_y[3] = 2.374553e+00
panel[3] = 1; style[3] = 3; end_y[3] = 1.374877e+00
label[4] = 'iterative:stack=forks'
failure[4] = ''
least_y[4] = 9.577031e-01; most_y[4] = 1.034459e+00
panel[4] = 1; style[4] = 4; end_y[4] = 1.002490e+00
label[5] = 'iterative:stack=moves'
failure[5] = ''
least_y[5] = 9.589760e-01; most_y[5] = 1.072544e+00
panel[5] = 1; style[5] = 5; end_y[5] = 1.061302e+00
label[6] = 'iterative:stack=none'
failure[6] = ''
least_y[6] = 1.141619e+00; most_y[6] = 1.431834e+00
panel[6] = 1; style[6] = 6; end_y[6] = 1.418852e+00
subtitle[2] = 'grids one cell wide'
label[7] = 'iterative'
failure[7] = ''
least_y[7] = 1.000000e+00; most_y[7] = 1.000000e+00
panel[7] = 2; style[7] = 1; end_y[7] = 1.000000e+00
label[8] = 'recursive'
failure[8] = ''
least_y[8] = 2.416826e+00; most_y[8] = 4.536818e+00
panel[8] = 2; style[8] = 2; end_y[8] = 3.246026e+00
mark_curve[2] = 9; mark_x[2] = 1.048576e+06; from_x[2] = 6.553600e+04; mark_y[2] = 3.887264e+00
label[9] = 'recursive:stack-size=8M'
failure[9] = 'stack overflow at 1x1048576'
least_y[9] = 3.761428e+00; most_y[9] = 4.012187e+00
panel[9] = 2; style[9] = 3; end_y[9] = 3.887264e+00
label[10] = 'iterative:stack=forks'
failure[10] = ''
least_y[10] = 7.297533e-01; most_y[10] = 9.967186e-01
panel[10] = 2; style[10] = 4; end_y[10] = 9.696437e-01
label[11] = 'iterative:stack=moves'
failure[11] = ''
least_y[11] = 7.064471e-01; most_y[11] = 9.702578e-01
panel[11] = 2; style[11] = 5; end_y[11] = 9.496122e-01
label[12] = 'iterative:stack=none'
failure[12] = ''
least_y[12] = 6.796456e-01; most_y[12] = 9.263009e-01
panel[12] = 2; style[12] = 6; end_y[12] = 9.101663e-01
$points << END
4096 1 1 1
16384 1 1 1
65536 1 1 1
262144 1 1 1
1048576 1 1 1
4194304 1 1 1
1.677722e+07 1 1 1
6.710886e+07 1 1 1


4096 2.257009 2.219204 2.31697
16384 1.947499 1.926718 1.987168
65536 1.793807 1.752351 1.812549
262144 1.774692 1.708053 1.847465
1048576 1.378404 1.337792 1.427759
4194304 1.295164 1.264081 1.325881
1.677722e+07 1.376279 1.324979 1.548367
6.710886e+07 1.333787 1.295411 1.355376


4096 2.258681 2.218431 2.374553
16384 1.945667 1.925411 1.967617
65536 1.783654 1.736959 1.815092
262144 1.701367 1.673864 1.758966
1048576 1.374877 1.326108 1.426819


4096 0.9782025 0.9702149 0.9972695
16384 0.9826479 0.9706239 0.9903016
65536 0.9801361 0.9577031 0.9962573
262144 0.9835215 0.9682665 0.9910827
1048576 0.9865141 0.9594296 1.010375
4194304 0.9858032 0.9682854 1.029964
1.677722e+07 0.9988163 0.9913309 1.003877
6.710886e+07 1.00249 0.9782811 1.034459


4096 0.9716039 0.958976 0.9812739
16384 0.987063 0.9801826 0.9940259
65536 0.9763354 0.9628285 0.9927396
262144 0.9913616 0.9766797 1.002704
1048576 1.002284 0.9755303 1.024988
4194304 1.008353 0.9956097 1.049983
1.677722e+07 1.064619 1.051951 1.072544
6.710886e+07 1.061302 1.039006 1.071943


4096 1.169302 1.141619 1.239007
16384 1.256815 1.237193 1.278671
65536 1.289241 1.271203 1.303686
262144 1.320292 1.295432 1.335437
1048576 1.327896 1.304177 1.347062
4194304 1.36142 1.344975 1.371657
1.677722e+07 1.423268 1.415212 1.431834
6.710886e+07 1.418852 1.390739 1.424124


4096 1 1 1
65536 1 1 1
1048576 1 1 1
1.677722e+07 1 1 1


4096 3.96594 3.843539 4.536818
65536 3.924115 3.87651 3.963956
1048576 2.555012 2.416826 2.698089
1.677722e+07 3.246026 2.98852 3.341753


4096 3.940921 3.884753 4.012187
65536 3.887264 3.761428 3.983634


4096 0.8513647 0.8336652 0.9770428
65536 0.7353324 0.7297533 0.74235
1048576 0.7721679 0.7433769 0.7904465
1.677722e+07 0.9696437 0.9137022 0.9967186


4096 0.8052412 0.796907 0.9615946
65536 0.714084 0.7092643 0.7173126
1048576 0.7247075 0.7064471 0.734029
1.677722e+07 0.9496122 0.8919887 0.9702578


4096 0.7334762 0.7299579 0.7372993
65536 0.6924904 0.6839417 0.7566827
1048576 0.6979841 0.6796456 0.713895
1.677722e+07 0.9101663 0.862014 0.9263009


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
