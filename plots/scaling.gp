# How much faster generation runs on more threads.
load 'axes.gpi'
heading = 'Thread scaling of generation'
load 'threads.gpi'
load 'curves.gpi'
