#!/usr/bin/env bash
# Writes a small file of each kind into the folder $1, for the fuzzer to start from.
set -euo pipefail
mkdir -p "$1"
cd "$1"

gen() { "$MAZEBENCH" gen --seed 1 "$@"; }

for format in txt ascii unicode pbm png map; do
    size=1
    [[ $format != p* ]] || size=4
    gen -g wilson -s 5x4 --cell-size 1 -o "plain.$format"
    gen -g control:fault=swap -s 6x3 --cell-size "$size" --entrances -o "faulty.$format"
    gen -g wilson -s 3x4 --cell-size "$size" --entrances --solution -o "solved.$format"
    gen -g dungeon -s 12 --cell-size 1 -o "rooms.$format"
done
gen -g bsp -s 12x9 -o rooms.json
tr '# ' '10' <plain.txt >digits.txt
sed 's/./&, /g; s/.*/[&],/; 1s/^/[/; $s/,$/]/' digits.txt >list.txt
sed 's/./&,/g' plain.txt >table.txt
sed 's/./&&/g; s/#/█/g' faulty.txt >doubled.txt
tr '+' 'o' <faulty.ascii >mouse.txt
printf 'P1\n# a comment\n11 9\n' | cat - digits.txt >digits.pbm
printf 'A title\r\n\r\n _____\r\n|_  | |\r\n|_____|\r\n' >underscores.txt
iconv -t UTF-16 plain.txt >wide.txt
