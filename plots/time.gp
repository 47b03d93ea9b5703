# The median time per cell against size, with bars between the quartiles.
load 'axes.gpi'
heading = 'Time per cell'
x_kind = 'cells'; set xlabel 'Cells in the maze'
y_kind = 'number'; y_title = 'Nanoseconds per cell (lower is faster)'
load 'curves.gpi'
