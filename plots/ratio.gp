# Each time over the baseline's in the same rounds, with its 95% interval.
load 'axes.gpi'
heading = 'Time relative to ' . baseline
x_kind = 'cells'; set xlabel 'Cells in the maze'
y_kind = 'number'; y_title = 'Ratio of times, with 95% interval'
load 'curves.gpi'
