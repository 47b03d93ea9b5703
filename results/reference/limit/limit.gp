# To redraw: gnuplot limit.gp, or gnuplot -e "format = 'png'" limit.gp
name = 'limit'
generators = 'recursive'
seeds = 8
set xtics ('256 KiB' 262144., '1.00 MiB' 1048576., '8.00 MiB' 8388608., '64.0 MiB' 67108864.)

# The largest square that recursion finishes in each stack, from limit.csv.
width = 900; height = 520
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

set datafile separator comma
set datafile columnheaders
set title sprintf('Where recursion ends (%d seeds)', seeds)
set xlabel 'call stack'
set ylabel 'side of a square maze, in cells'
set logscale xy 2
set ytics 1, 2
set format y '%.0f'
set key inside left top
stats [*:*][*:*] 'limit.csv' using 'stack_bytes':'none_finishes_side' nooutput
set xrange [STATS_min_x / 2 : STATS_max_x * 2]
set yrange [STATS_min_y / 2 : STATS_max_y * 2]

count = words(generators)
side(i, name) = strcol('generator') eq word(generators, i) && column('all_finish_side') > 0 \
    ? column(name) : NaN
label(name) = count == 1 ? sprintf('%.0f', column(name)) : ''

plot for [i = 1:count] 'limit.csv' using 'stack_bytes':(side(i, 'all_finish_side')) \
        with linespoints linetype i title word(generators, i) . ': all finish', \
    for [i = 1:count] '' using 'stack_bytes':(side(i, 'none_finishes_side')) \
        with linespoints linetype i dashtype 2 linewidth 1 pointtype 2 \
        title word(generators, i) . ': none finishes', \
    '' using 'stack_bytes':(side(1, 'all_finish_side')):(label('all_finish_side')) \
        with labels left offset 0.7, -0.7 notitle, \
    '' using 'stack_bytes':(side(1, 'none_finishes_side')):(label('none_finishes_side')) \
        with labels right offset -0.7, 0.7 notitle
