# To redraw: gnuplot profile.gp, or gnuplot -e "format = 'png'" profile.gp
name = 'profile'
model = 'L1 32.0 KiB 8-way, last level 512 KiB 16-way, TLB of 64 pages of 4 KiB'
rows = 6
label_length = 44

# Events per cell from profile.csv: a panel for each kind, and a bar for each generator and size.
left = 7.5 * label_length + 40
panel = 170
width = left + 5 * panel; height = 24 * rows + 110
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
