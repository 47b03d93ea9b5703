#!/usr/bin/env bash
# The pictures of docs/pictures.md.
set -euo pipefail

draw() {
    local name=$1
    shift
    mazebench gen --seed 7 "$@" -o "gallery-$name"
}

draw plain.png -g iterative -s 35
draw solution.png -g iterative -s 35 --entrances --solution
draw distance.png -g wilson -s 60 --style distance --cell-size 8
draw blocks.png -g kruskal -s 17 --entrances --cell-size 14 --wall-size 14

draw bsp.svg -g bsp -s 64
draw dungeon.svg -g dungeon -s 128
draw unpruned.svg -g dungeon:prune=off -s 128
draw strict.svg -g bsp:carve=strict -s 128
draw dungeon-walls.png -g dungeon -s 128 --style walls
draw dungeon-solution.png -g dungeon -s 128 --solution
