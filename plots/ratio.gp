# Each time over the baseline's in the same rounds, with its 95% interval.
load 'axes.gpi'
heading = 'Time relative to the baseline, with 95% intervals'
x_kind = 'cells'; set xlabel 'Cells in the maze'
y_kind = 'number'; set ylabel 'Ratio of times (lower is faster)'
load 'curves.gpi'
