# Speed against the share of horizontal passages. A generator can be fast by being lopsided.
load 'axes.gpi'
heading = 'Speed against direction'; x_most = 100
set xlabel 'Passages that are horizontal (50% is unbiased on a square)'
load 'scatter.gpi'
