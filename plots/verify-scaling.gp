# How much faster verification runs on more threads.
load 'axes.gpi'
heading = 'Thread scaling of verification'
load 'threads.gpi'
load 'curves.gpi'
