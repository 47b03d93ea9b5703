# To redraw: gnuplot ratio.gp, or gnuplot -e "format = 'png'" ratio.gp
name = 'ratio'
baseline = 'iterative'
panels = 2; curves = 16; marks = 0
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
least_y[2] = 1.313677e+00; most_y[2] = 2.307762e+00
panel[2] = 1; style[2] = 2; end_y[2] = 1.331495e+00
label[3] = 'bitpacked'
failure[3] = ''
least_y[3] = 1.088646e+00; most_y[3] = 1.498268e+00
panel[3] = 1; style[3] = 3; end_y[3] = 1.394852e+00
label[4] = 'tiled'
failure[4] = ''
least_y[4] = 9.127139e-02; most_y[4] = 6.099222e-01
panel[4] = 1; style[4] = 4; end_y[4] = 9.337490e-02
label[5] = 'hunt-and-kill'
failure[5] = ''
least_y[5] = 7.199838e-01; most_y[5] = 9.264001e-01
panel[5] = 1; style[5] = 5; end_y[5] = 7.896875e-01
label[6] = 'growing-tree'
failure[6] = ''
least_y[6] = 2.051420e+00; most_y[6] = 2.497184e+00
panel[6] = 1; style[6] = 6; end_y[6] = 2.153530e+00
label[7] = 'prim'
failure[7] = ''
least_y[7] = 1.147025e+00; most_y[7] = 1.725419e+00
panel[7] = 1; style[7] = 7; end_y[7] = 1.517035e+00
label[8] = 'kruskal'
failure[8] = ''
least_y[8] = 1.277716e+00; most_y[8] = 2.082932e+00
panel[8] = 1; style[8] = 8; end_y[8] = 1.358953e+00
subtitle[2] = ''
label[9] = 'wilson'
failure[9] = ''
least_y[9] = 1.070565e+00; most_y[9] = 1.558650e+00
panel[9] = 2; style[9] = 1; end_y[9] = 1.455864e+00
label[10] = 'aldous-broder'
failure[10] = ''
least_y[10] = 3.222480e+00; most_y[10] = 9.091091e+00
panel[10] = 2; style[10] = 2; end_y[10] = 7.121901e+00
label[11] = 'division'
failure[11] = ''
least_y[11] = 1.666508e-01; most_y[11] = 3.374280e-01
panel[11] = 2; style[11] = 3; end_y[11] = 1.851678e-01
label[12] = 'eller'
failure[12] = ''
least_y[12] = 6.793354e-02; most_y[12] = 2.426743e-01
panel[12] = 2; style[12] = 4; end_y[12] = 7.054646e-02
label[13] = 'sidewinder'
failure[13] = ''
least_y[13] = 3.219838e-02; most_y[13] = 1.417831e-01
panel[13] = 2; style[13] = 5; end_y[13] = 3.320461e-02
label[14] = 'binary-tree'
failure[14] = ''
least_y[14] = 1.194109e-02; most_y[14] = 1.501952e-01
panel[14] = 2; style[14] = 6; end_y[14] = 1.260100e-02
label[15] = 'bsp'
failure[15] = ''
least_y[15] = 3.446577e-01; most_y[15] = 7.617702e-01
panel[15] = 2; style[15] = 7; end_y[15] = 3.611394e-01
label[16] = 'dungeon'
failure[16] = ''
least_y[16] = 4.241602e-01; most_y[16] = 8.096249e-01
panel[16] = 2; style[16] = 8; end_y[16] = 4.312840e-01
$points << END
4096 1 1 1
16384 1 1 1
65536 1 1 1
262144 1 1 1
1048576 1 1 1
4194304 1 1 1


4096 2.215843 2.125515 2.307762
16384 1.948193 1.902455 2.165834
65536 1.813354 1.631214 2.037421
262144 1.776977 1.633693 1.804282
1048576 1.419675 1.355117 1.462538
4194304 1.331495 1.313677 1.348857


4096 1.110283 1.088646 1.197238
16384 1.245367 1.232322 1.270647
65536 1.31112 1.200174 1.374928
262144 1.332705 1.317575 1.498268
1048576 1.327402 1.309186 1.347174
4194304 1.394852 1.365674 1.428918


4096 0.5935916 0.5776871 0.6099222
16384 0.2056044 0.1965253 0.2151029
65536 0.1445455 0.1228675 0.1490666
262144 0.1140842 0.1034371 0.1205739
1048576 0.100029 0.09178084 0.1214479
4194304 0.0933749 0.09127139 0.09464774


4096 0.8269624 0.7952552 0.8966971
16384 0.7825035 0.7745643 0.7911994
65536 0.7859131 0.7199838 0.8022099
262144 0.7961832 0.7831201 0.8120666
1048576 0.8316436 0.8059112 0.9264001
4194304 0.7896875 0.7824751 0.7995568


4096 2.443446 2.32969 2.497184
16384 2.337646 2.284189 2.404417
65536 2.255987 2.167034 2.348591
262144 2.108831 2.07018 2.183981
1048576 2.149504 2.076983 2.251738
4194304 2.15353 2.05142 2.187337


4096 1.406087 1.351849 1.42789
16384 1.414631 1.392622 1.455326
65536 1.359297 1.147025 1.400162
262144 1.392285 1.30665 1.442241
1048576 1.412523 1.236257 1.490077
4194304 1.517035 1.213508 1.725419


4096 1.850205 1.825307 1.965784
16384 1.880794 1.836187 2.082932
65536 1.422013 1.277716 1.630965
262144 1.315068 1.290745 1.564877
1048576 1.311673 1.287651 1.347641
4194304 1.358953 1.346542 1.370876


4096 1.135422 1.070565 1.158297
16384 1.202098 1.187487 1.211085
65536 1.276453 1.14875 1.391748
262144 1.366723 1.328789 1.55865
1048576 1.432914 1.389185 1.461729
4194304 1.455864 1.428486 1.470853


4096 3.262504 3.22248 3.495906
16384 3.817519 3.654739 4.125376
65536 4.454539 3.974654 4.644513
262144 5.154108 4.482513 6.056469
1048576 6.27932 5.238766 8.260657
4194304 7.121901 6.264529 9.091091


4096 0.3100712 0.2956413 0.337428
16384 0.224457 0.2201817 0.2338317
65536 0.1975312 0.1666508 0.2026889
262144 0.1812846 0.1766381 0.1929407
1048576 0.1837635 0.1714688 0.1935717
4194304 0.1851678 0.1809936 0.1899165


4096 0.2355188 0.2210679 0.2426743
16384 0.129507 0.127815 0.1326355
65536 0.09508274 0.08507315 0.1004853
262144 0.07715148 0.0745059 0.08765339
1048576 0.07065078 0.06793354 0.0740115
4194304 0.07054646 0.06958708 0.07135201


4096 0.1355914 0.1297848 0.1417831
16384 0.08052492 0.07867377 0.09867154
65536 0.06549097 0.05370961 0.08075506
262144 0.04178523 0.04123425 0.05218257
1048576 0.03763822 0.03538173 0.04084711
4194304 0.03320461 0.03219838 0.035123


4096 0.1084434 0.1031948 0.1501952
16384 0.04554437 0.0438866 0.04740276
65536 0.02697746 0.02580363 0.03148297
262144 0.01595285 0.01431589 0.01906957
1048576 0.01352322 0.01272634 0.01492904
4194304 0.012601 0.01194109 0.01388173


4096 0.7344276 0.7066939 0.7617702
16384 0.5127797 0.4980289 0.5277563
65536 0.3918951 0.3446577 0.4048982
262144 0.3721076 0.3604135 0.4061866
1048576 0.3708868 0.3614529 0.3805669
4194304 0.3611394 0.355267 0.3648833


4096 0.7860144 0.7630925 0.8096249
16384 0.5855919 0.5771243 0.6385358
65536 0.4582815 0.4418032 0.4656433
262144 0.4407896 0.4277766 0.4805317
1048576 0.4333386 0.4241602 0.4430987
4194304 0.431284 0.4277699 0.439536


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
