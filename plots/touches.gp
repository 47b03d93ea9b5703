# The order in which each generator touches memory. Each $panelN is a picture of time against address.
panel = 160
width = 1000; height = panel * rows + 70
load 'style.gpi'

unset key
unset grid
unset tics
unset colorbox
set border 15 linewidth 0.5
set palette defined (0 'white', 1 '#0072b2')
set cbrange [0:1]
set autoscale fix

set label 'The order in which memory is touched, at ' . size \
    at screen 0.5, 1 - 18. / height center font ',15'
set label 'Time runs to the right, and addresses rise upwards. Untouched memory is left out.' \
    at screen 0.5, 1 - 40. / height center textcolor rgb '#555555'
set multiplot
do for [i = 1:2 * rows] {
    top = 1 - (85. + (i - 1) / 2 * panel) / height
    set tmargin at screen top
    set bmargin at screen top - 128. / height
    set lmargin at screen i % 2 ? 0.02 : 0.51
    set rmargin at screen i % 2 ? 0.49 : 0.98
    set label titles[i] at graph 0, 1 offset 0, 0.6
    eval sprintf('plot $panel%d matrix with image', i)
    unset label
}
unset multiplot
