# The longest path that the walk held, against size.
load 'axes.gpi'
heading = 'Stack depth'
x_kind = 'cells'; set xlabel 'Cells in the maze'
y_kind = 'number'; y_title = 'Deepest path, in cells'
load 'curves.gpi'
