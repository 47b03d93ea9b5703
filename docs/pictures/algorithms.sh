#!/usr/bin/env bash
# The pictures of docs/algorithms.md.
set -euo pipefail

for spec in iterative tiled hunt-and-kill growing-tree growing-tree:pick=oldest prim kruskal \
    wilson aldous-broder division eller sidewinder binary-tree; do
    mazebench gen --seed 7 -g "$spec" -s 32 --cell-size 5 --wall-size 1 --style distance \
        -o "algorithm-${spec/:pick=/-}.png"
done
mazebench gen --seed 7 -g bsp -s 48 --cell-size 4 --wall-size 1 -o algorithm-bsp.png
