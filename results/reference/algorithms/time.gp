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
least_y[1] = 8.762769e+00; most_y[1] = 1.185198e+01
panel[1] = 1; style[1] = 1; end_y[1] = 8.817564e+00
label[2] = 'recursive'
failure[2] = ''
least_y[2] = 1.171648e+01; most_y[2] = 2.685635e+01
panel[2] = 1; style[2] = 2; end_y[2] = 1.178566e+01
label[3] = 'bitpacked'
failure[3] = ''
least_y[3] = 1.200351e+01; most_y[3] = 1.338348e+01
panel[3] = 1; style[3] = 3; end_y[3] = 1.224585e+01
label[4] = 'tiled'
failure[4] = ''
least_y[4] = 8.224002e-01; most_y[4] = 7.167456e+00
panel[4] = 1; style[4] = 4; end_y[4] = 8.272326e-01
label[5] = 'hunt-and-kill'
failure[5] = ''
least_y[5] = 6.948248e+00; most_y[5] = 1.034640e+01
panel[5] = 1; style[5] = 5; end_y[5] = 6.977969e+00
label[6] = 'growing-tree'
failure[6] = ''
least_y[6] = 1.865024e+01; most_y[6] = 2.849703e+01
panel[6] = 1; style[6] = 6; end_y[6] = 1.899982e+01
label[7] = 'prim'
failure[7] = ''
least_y[7] = 1.192086e+01; most_y[7] = 1.653021e+01
panel[7] = 1; style[7] = 7; end_y[7] = 1.453356e+01
label[8] = 'kruskal'
failure[8] = ''
least_y[8] = 1.187639e+01; most_y[8] = 2.276643e+01
panel[8] = 1; style[8] = 8; end_y[8] = 1.202688e+01
subtitle[2] = ''
label[9] = 'wilson'
failure[9] = ''
least_y[9] = 1.189331e+01; most_y[9] = 1.327334e+01
panel[9] = 2; style[9] = 1; end_y[9] = 1.288346e+01
label[10] = 'aldous-broder'
failure[10] = ''
least_y[10] = 3.730418e+01; most_y[10] = 7.061513e+01
panel[10] = 2; style[10] = 2; end_y[10] = 6.038216e+01
label[11] = 'division'
failure[11] = ''
least_y[11] = 1.616439e+00; most_y[11] = 3.694226e+00
panel[11] = 2; style[11] = 3; end_y[11] = 1.625495e+00
label[12] = 'eller'
failure[12] = ''
least_y[12] = 6.222965e-01; most_y[12] = 2.763477e+00
panel[12] = 2; style[12] = 4; end_y[12] = 6.226916e-01
label[13] = 'sidewinder'
failure[13] = ''
least_y[13] = 2.896963e-01; most_y[13] = 1.608105e+00
panel[13] = 2; style[13] = 5; end_y[13] = 2.944522e-01
label[14] = 'binary-tree'
failure[14] = ''
least_y[14] = 1.091448e-01; most_y[14] = 1.510645e+00
panel[14] = 2; style[14] = 6; end_y[14] = 1.111419e-01
label[15] = 'bsp'
failure[15] = ''
least_y[15] = 3.179510e+00; most_y[15] = 8.807922e+00
panel[15] = 2; style[15] = 7; end_y[15] = 3.208843e+00
label[16] = 'dungeon'
failure[16] = ''
least_y[16] = 3.780584e+00; most_y[16] = 9.365356e+00
panel[16] = 2; style[16] = 8; end_y[16] = 3.798578e+00
$points << END
4096 11.56704 11.52443 11.85198
16384 9.913757 9.900958 9.983032
65536 9.276503 9.241677 9.474524
262144 9.133411 9.042992 9.20963
1048576 9.12956 9.072396 9.185297
4194304 8.817564 8.762769 8.926322


4096 26.13865 25.61199 26.85635
16384 19.43698 19.17753 20.42523
65536 17.1323 16.82329 17.74317
262144 16.11847 15.58436 16.18905
1048576 12.94001 12.75925 13.1485
4194304 11.78566 11.71648 11.86566


4096 13.03992 12.65042 13.38348
16384 12.39169 12.33513 12.49343
65536 12.30321 12.24163 12.7352
262144 12.05539 12.00351 12.36598
1048576 12.09161 12.006 12.15271
4194304 12.24585 12.1905 12.31652


4096 6.80061 6.779468 7.167456
16384 1.999329 1.981369 2.129025
65536 1.352106 1.327454 1.378531
262144 1.035293 0.9954155 1.042702
1048576 0.9054728 0.8803253 0.9389663
4194304 0.8272326 0.8224002 0.8283314


4096 9.611255 9.317542 10.3464
16384 7.745538 7.736734 7.846848
65536 7.339529 7.321514 7.437146
262144 7.272591 7.265449 7.319238
1048576 7.597525 7.512541 7.702955
4194304 6.977969 6.948248 6.984621


4096 28.27422 28.188 28.49703
16384 23.12112 22.98895 23.48621
65536 20.70034 20.53775 21.63463
262144 19.11687 19.086 19.40489
1048576 19.70107 19.35928 19.75712
4194304 18.99982 18.65024 19.34261


4096 16.41995 16.3474 16.53021
16384 14.06765 14.00637 14.08034
65536 12.70502 12.63443 12.76504
262144 12.65388 12.39516 12.70514
1048576 12.9499 12.29667 13.16312
4194304 14.53356 11.92086 14.86956


4096 21.3374 21.26538 22.76643
16384 18.64136 18.5871 19.48357
65536 13.44483 13.16429 13.93768
262144 11.93723 11.87639 12.08355
1048576 11.96515 11.88361 12.19576
4194304 12.02688 11.98307 12.04483


4096 13.26509 13.20505 13.27334
16384 11.95694 11.92915 11.96728
65536 11.93972 11.89331 12.58937
262144 12.26396 12.16862 13.08111
1048576 12.95759 12.9036 13.26256
4194304 12.88346 12.76926 12.92803


4096 37.97454 37.62513 39.37209
16384 37.8137 37.30418 38.54366
65536 41.98172 41.61729 43.39301
262144 47.57203 43.88417 51.73159
1048576 54.49905 51.08361 67.07975
4194304 60.38216 58.72771 70.61513


4096 3.601782 3.577661 3.694226
16384 2.226532 2.211618 2.245117
65536 1.86557 1.81008 1.881657
262144 1.655684 1.637401 1.663241
1048576 1.687654 1.635403 1.723334
4194304 1.625495 1.616439 1.631834


4096 2.727246 2.701782 2.763477
16384 1.281177 1.277469 1.305899
65536 0.8926315 0.8865585 0.9211586
262144 0.7030773 0.6955578 0.7073967
1048576 0.6423101 0.6329365 0.6495428
4194304 0.6226916 0.6222965 0.6237249


4096 1.594849 1.57334 1.608105
16384 0.7953491 0.7915955 0.8102753
65536 0.5941528 0.5736816 0.6784203
262144 0.3809242 0.379002 0.3888107
1048576 0.3466892 0.3273649 0.3512664
4194304 0.2944522 0.2896963 0.2978392


4096 1.247168 1.203772 1.510645
16384 0.4489136 0.441687 0.4669403
65536 0.2538635 0.2482101 0.2932259
262144 0.1455269 0.1357002 0.1537336
1048576 0.1237421 0.1205125 0.1258636
4194304 0.1111419 0.1091448 0.1121558


4096 8.581494 8.420239 8.807922
16384 5.116943 5.056433 5.15853
65536 3.693503 3.627885 3.761109
262144 3.360497 3.347049 3.438438
1048576 3.399125 3.370457 3.44528
4194304 3.208843 3.17951 3.214711


4096 9.279785 9.167664 9.365356
16384 5.847479 5.765536 5.868127
65536 4.307132 4.267564 4.347894
262144 3.997657 3.969254 4.025331
1048576 3.982225 3.93128 3.997933
4194304 3.798578 3.780584 3.818411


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
