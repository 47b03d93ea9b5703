# Events per cell from profile.csv: a panel for each kind, and a bar for each generator and size.
left = 7.5 * label_length + 40
panel = 170
width = left + 5 * panel; height = 24 * rows + 110
load 'style.gpi'

array names[5] = ['instructions', 'l1_misses', 'last_level_misses', 'tlb_misses', 'branch_misses']
array titles[5] = ['instructions', 'L1 misses', 'last-level misses', 'TLB misses', 'mispredictions']

set datafile separator comma
set datafile columnheaders
set style fill solid noborder
unset key
unset grid
unset tics
set border 2
set tmargin at screen 1 - 90. / height
set bmargin at screen 20. / height

row_label(unused) = sprintf('%s %sx%s', strcol('generator'), strcol('width'), strcol('height'))
figure(value) = sprintf(value >= 100 ? '%.0f' : value >= 0.001 ? '%#.3g' : '%.5f', value) \
    . (strcol('source') eq 'simulated' ? '' : ' real')

set label 1 'Events per cell, simulated' at screen 0.5, 1 - 18. / height center font ',15'
set label 2 model at screen 0.5, 1 - 40. / height center textcolor rgb '#555555'
set multiplot
do for [i = 1:5] {
    name_i = names[i] . '_per_cell'
    stats [*:*][*:*] 'profile.csv' using (column(name_i)) nooutput
    set lmargin at screen (left + (i - 1) * panel) / width
    set rmargin at screen (left + i * panel - 10) / width
    set title titles[i] font ',13' offset 0, -0.5
    set xrange [0 : STATS_max > 0 ? 1.75 * STATS_max : 1]
    set yrange [rows - 0.4 : -0.6]
    plot 'profile.csv' using (0):0:(0):(column(name_i)):($0 - 0.35):($0 + 0.35) \
            with boxxyerror linetype i, \
        '' using (column(name_i)):0:(figure(column(name_i))) with labels left offset 0.5, 0, \
        '' using (0):0:(i == 1 && strcol('status') ne 'ok' ? strcol('status') : '') \
            with labels left offset 0.5, 0, \
        '' using (0):0:(i == 1 ? row_label(0) : '') with labels right offset -1, 0
    unset label
}
unset multiplot
