# The longest path that the walk held, as a share of all the cells.
load 'axes.gpi'
heading = 'Stack depth as a share of the cells'
x_kind = 'cells'; set xlabel 'Cells in the maze'
y_kind = 'share'; y_title = 'Deepest path, in % of the cells'
load 'curves.gpi'
