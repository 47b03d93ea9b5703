# Time per cell against the memory in use, with the size of each cache marked.
load 'axes.gpi'
heading = 'Time per cell against working set'
x_kind = 'bytes'; set xlabel 'Peak heap and call stack (dashed: the caches)'
y_kind = 'number'; y_title = 'Nanoseconds per cell (lower is faster)'
if (caches > 0) { x_least = cache_bytes[1]; x_most = cache_bytes[caches] }
extras = "do for [i = 1:caches] { \
    set arrow from cache_bytes[i], graph 0 to cache_bytes[i], graph 1 \
        nohead dashtype 2 linecolor rgb '#555555'; \
    set label cache[i] at cache_bytes[i], graph 1 center offset 0, 0.35 font ',11' front }"
load 'curves.gpi'
