# What the way back costs for each cell of the deepest path, on a call stack or an explicit one.
load 'axes.gpi'
stats $rows using 1 name 'all' nooutput
heading = 'Stack bytes per level of depth'; row_height = 24
load 'rows.gpi'
set xrange [0:larger(1, all_max * 1.12)]
set xlabel 'Bytes per level'
plot $rows using 1:0:(0):1:($0 - 0.3):($0 + 0.3) with boxxyerror linetype 1 fill solid noborder, \
    '' using 1:0:(three_digits($1)) with labels left offset 0.6, 0
