# The largest square that recursion finishes in each stack, from limit.csv.
width = 900; height = 520
load 'style.gpi'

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
