# Speed against the share of dead ends, which tells one algorithm's mazes from another's.
load 'axes.gpi'
heading = 'Speed against dead ends'; x_most = 40
set xlabel 'Cells that are dead ends'
load 'scatter.gpi'
