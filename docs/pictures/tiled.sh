#!/usr/bin/env bash
# The pictures of docs/tiled.md.
set -euo pipefail

draw() {
    mazebench gen --seed 7 -g "$2" -s 128 --cell-size 4 --wall-size 1 --style distance \
        -o "tiled-$1.png"
}

draw 8 tiled
draw 32 tiled:tile=32
draw none iterative
mazebench gen --seed 7 -g tiled -s 60x28 --cell-size 10 --wall-size 2 -o tiled-walls.png
