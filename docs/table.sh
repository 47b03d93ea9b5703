#!/usr/bin/env bash
# Prints a Markdown table from a summary.csv or samples.csv, with a row for each generator.
# Usage: table.sh CSV 'HEADING|COLUMN|WxH|FORMAT[|FACTOR]'...
set -euo pipefail

csv=$1
shift
LC_ALL=C awk -F, -v wanted="$(printf '%s\n' "$@" | paste -s -d ';')" '
function cell(generator, spec,    part, parts, key, value) {
    parts = split(spec, part, "|")
    key = generator SUBSEP part[3]
    value = field[key, part[2]]
    if (field[key, "status"] == "skipped")
        return failure[generator]
    if (field[key, "status"] != "ok")
        return field[key, "status"]
    if (value == "NaN")
        return "–"
    return sprintf(part[4], parts > 4 ? value * part[5] : value)
}
NR == 1 {
    for (i = 1; i <= NF; i++) {
        name[i] = $i
        place[$i] = i
    }
    next
}
{
    generator = $place["generator"]
    if (!seen[generator]++)
        generators[++rows] = generator
    for (i = 1; i <= NF; i++)
        field[generator, $place["width"] "x" $place["height"], name[i]] = $i
    if ($place["status"] !~ /^(ok|skipped)$/)
        failure[generator] = $place["status"]
}
END {
    columns = split(wanted, specs, ";")
    for (i = 1; i <= columns; i++) {
        heading = heading " " substr(specs[i], 1, index(specs[i], "|") - 1) " |"
        rule = rule "---:|"
    }
    print "| Generator |" heading "\n|---|" rule
    for (row = 1; row <= rows; row++) {
        line = "| `" generators[row] "` |"
        for (i = 1; i <= columns; i++)
            line = line " " cell(generators[row], specs[i]) " |"
        print line
    }
}' "$csv"
