# The peak of heap and call stack together, per cell, against size.
load 'axes.gpi'
heading = 'Peak memory per cell'
x_kind = 'cells'; set xlabel 'Cells in the maze'
y_kind = 'number'; y_title = 'Bytes per cell, heap and call stack'
load 'curves.gpi'
