# The bytes that a generator asked for, beside what jemalloc and the kernel spent on them.
load 'axes.gpi'
bytes(i) = valid(i) ? column(i) : 0
most(a, b) = b > a ? b : a
stats $rows using (most(most(bytes(1), bytes(2)), bytes(3))) name 'all' nooutput
heading = 'Peak memory per cell, asked for and spent,'; row_height = 50
load 'rows.gpi'
set xrange [0:all_max * 1.12 + 1e-3]
set xlabel 'Bytes per cell, heap and call stack'
array who[3] = ['requested', 'spent by jemalloc', 'resident in the kernel']
array tint[3] = [1, 5, 8]
do for [i = 1:3] {
    set label who[i] at graph 0.01 + (i - 1) * (0.13 + 0.05 * i), screen 1 - 48.0 / height \
        point linetype tint[i] pointtype 5 pointsize 1.3 offset 1.2, 0
}
bar(i) = column(0) + 0.27 * (i - 2)
plot for [i = 1:3] $rows using (0):(bar(i)):(0):(bytes(i)):(bar(i) - 0.12):(bar(i) + 0.12) \
        with boxxyerror linetype tint[i] fill solid noborder, \
    for [i = 1:3] '' using (bytes(i)):(bar(i)):(valid(i) ? three_digits(column(i)) : 'not measured') \
        with labels left offset 0.6, 0 font ',11'
