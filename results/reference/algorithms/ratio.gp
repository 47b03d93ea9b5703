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
least_y[2] = 1.301987e+00; most_y[2] = 2.333910e+00
panel[2] = 1; style[2] = 2; end_y[2] = 1.333860e+00
label[3] = 'bitpacked'
failure[3] = ''
least_y[3] = 1.103317e+00; most_y[3] = 1.386673e+00
panel[3] = 1; style[3] = 3; end_y[3] = 1.380346e+00
label[4] = 'tiled'
failure[4] = ''
least_y[4] = 9.145579e-02; most_y[4] = 6.414098e-01
panel[4] = 1; style[4] = 4; end_y[4] = 9.257600e-02
label[5] = 'hunt-and-kill'
failure[5] = ''
least_y[5] = 7.689641e-01; most_y[5] = 8.497040e-01
panel[5] = 1; style[5] = 5; end_y[5] = 7.846034e-01
label[6] = 'growing-tree'
failure[6] = ''
least_y[6] = 2.076665e+00; most_y[6] = 2.498198e+00
panel[6] = 1; style[6] = 6; end_y[6] = 2.145196e+00
label[7] = 'prim'
failure[7] = ''
least_y[7] = 1.263948e+00; most_y[7] = 1.735408e+00
panel[7] = 1; style[7] = 7; end_y[7] = 1.656397e+00
label[8] = 'kruskal'
failure[8] = ''
least_y[8] = 1.274598e+00; most_y[8] = 1.881962e+00
panel[8] = 1; style[8] = 8; end_y[8] = 1.350594e+00
subtitle[2] = ''
label[9] = 'wilson'
failure[9] = ''
least_y[9] = 1.141476e+00; most_y[9] = 1.487444e+00
panel[9] = 2; style[9] = 1; end_y[9] = 1.458436e+00
label[10] = 'aldous-broder'
failure[10] = ''
least_y[10] = 3.239373e+00; most_y[10] = 9.235101e+00
panel[10] = 2; style[10] = 2; end_y[10] = 7.180939e+00
label[11] = 'division'
failure[11] = ''
least_y[11] = 1.753139e-01; most_y[11] = 3.572192e-01
panel[11] = 2; style[11] = 3; end_y[11] = 1.834630e-01
label[12] = 'eller'
failure[12] = ''
least_y[12] = 6.792411e-02; most_y[12] = 2.463870e-01
panel[12] = 2; style[12] = 4; end_y[12] = 7.048828e-02
label[13] = 'sidewinder'
failure[13] = ''
least_y[13] = 3.202722e-02; most_y[13] = 1.445998e-01
panel[13] = 2; style[13] = 5; end_y[13] = 3.328368e-02
label[14] = 'binary-tree'
failure[14] = ''
least_y[14] = 1.193053e-02; most_y[14] = 1.139979e-01
panel[14] = 2; style[14] = 6; end_y[14] = 1.285649e-02
label[15] = 'bsp'
failure[15] = ''
least_y[15] = 3.487693e-01; most_y[15] = 7.537512e-01
panel[15] = 2; style[15] = 7; end_y[15] = 3.686488e-01
label[16] = 'dungeon'
failure[16] = ''
least_y[16] = 4.190702e-01; most_y[16] = 8.238757e-01
panel[16] = 2; style[16] = 8; end_y[16] = 4.283462e-01
$points << END
4096 1 1 1
16384 1 1 1
65536 1 1 1
262144 1 1 1
1048576 1 1 1
4194304 1 1 1


4096 2.267129 2.207675 2.33391
16384 1.933526 1.913131 1.949517
65536 1.807404 1.788687 1.828652
262144 1.783455 1.751033 1.829116
1048576 1.467442 1.443045 1.499307
4194304 1.33386 1.301987 1.346779


4096 1.116954 1.103317 1.132108
16384 1.249576 1.233635 1.268922
65536 1.332874 1.317679 1.348243
262144 1.335803 1.321378 1.343301
1048576 1.316201 1.297305 1.346504
4194304 1.380346 1.367469 1.386673


4096 0.6002557 0.5823799 0.6414098
16384 0.2062265 0.1999093 0.2141074
65536 0.1466148 0.1439559 0.1491486
262144 0.1081404 0.1053296 0.111571
1048576 0.09889722 0.09431571 0.1044411
4194304 0.092576 0.09145579 0.0937829


4096 0.8244761 0.8165783 0.832663
16384 0.7829347 0.7689641 0.7985597
65536 0.7938071 0.7873985 0.8050459
262144 0.8000585 0.7928356 0.8095631
1048576 0.8320982 0.8109698 0.849704
4194304 0.7846034 0.7696987 0.8004312


4096 2.477513 2.429198 2.498198
16384 2.314825 2.293448 2.332895
65536 2.205039 2.192542 2.218757
262144 2.100351 2.076665 2.122847
1048576 2.137384 2.114612 2.200385
4194304 2.145196 2.084918 2.181622


4096 1.439858 1.412696 1.452567
16384 1.409028 1.397244 1.423208
65536 1.379065 1.370175 1.393102
262144 1.397763 1.373153 1.412851
1048576 1.455205 1.396562 1.546405
4194304 1.656397 1.263948 1.735408


4096 1.838767 1.8203 1.852882
16384 1.866852 1.851863 1.881962
65536 1.416984 1.402508 1.426597
262144 1.307013 1.294133 1.314676
1048576 1.303991 1.274598 1.322641
4194304 1.350594 1.333541 1.383391


4096 1.159195 1.141476 1.177065
16384 1.206704 1.19753 1.214745
65536 1.288583 1.280574 1.301759
262144 1.353473 1.316073 1.371217
1048576 1.434463 1.39131 1.475132
4194304 1.458436 1.424346 1.487444


4096 3.292439 3.239373 3.366225
16384 3.798114 3.693156 3.93628
65536 4.497638 4.401792 4.597813
262144 5.07212 4.505379 5.668784
1048576 6.309192 5.341338 7.821695
4194304 7.180939 6.257903 9.235101


4096 0.3288703 0.3124135 0.3572192
16384 0.2273616 0.2213472 0.2364636
65536 0.1944793 0.1922455 0.1972182
262144 0.183203 0.1786445 0.1869392
1048576 0.1788514 0.1753139 0.180419
4194304 0.183463 0.1789693 0.187384


4096 0.2415551 0.236176 0.246387
16384 0.131348 0.1278098 0.135298
65536 0.096445 0.0957812 0.09711341
262144 0.07910332 0.07684969 0.08197133
1048576 0.06924214 0.06792411 0.07523135
4194304 0.07048828 0.06977975 0.07162718


4096 0.1407302 0.1378636 0.1445998
16384 0.08030887 0.07927918 0.08137789
65536 0.06148986 0.06069869 0.06297869
262144 0.04261509 0.04173278 0.04351605
1048576 0.03702866 0.03541692 0.04068654
4194304 0.03328368 0.03202722 0.03582797


4096 0.1087387 0.1056092 0.1139979
16384 0.04542214 0.04470548 0.04716729
65536 0.02598972 0.0254122 0.02750011
262144 0.01480964 0.01446876 0.01525759
1048576 0.01306385 0.01237867 0.01428177
4194304 0.01285649 0.01193053 0.01463359


4096 0.7425715 0.7325755 0.7537512
16384 0.5167633 0.5111186 0.5251364
65536 0.3960094 0.3841531 0.4033301
262144 0.3715658 0.3647025 0.3822478
1048576 0.3704069 0.36289 0.3821181
4194304 0.3686488 0.3487693 0.3856244


4096 0.8066779 0.7916224 0.8238757
16384 0.5907347 0.5799508 0.5987887
65536 0.4656866 0.4598929 0.4713536
262144 0.4462667 0.4365183 0.4531746
1048576 0.4314595 0.4190702 0.4436875
4194304 0.4283462 0.4239405 0.4330938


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
