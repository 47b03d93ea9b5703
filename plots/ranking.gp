# The median time per cell at one large size, fastest first, with bars between the quartiles.
load 'axes.gpi'
stats $rows using 2:3 name 'all' nooutput
heading = 'Time per cell'; row_height = 24
load 'rows.gpi'
pad = padding(all_min_x, all_max_y, 1.8)
eval log_axis('x', 'number', all_min_x / pad, all_max_y * pad ** 1.2 * (all_max_y / all_min_x) ** 0.1)
set xlabel 'Nanoseconds per cell (lower is faster)'
set errorbars 0
plot $rows using 1:0:2:3 with xerrorbars linetype 1 pointsize 1.1, \
    '' using 3:0:(three_digits($1) . ' ns') with labels left offset 1.2, 0
