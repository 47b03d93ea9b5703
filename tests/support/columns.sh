#!/bin/sh
# Prints the named columns of FOLDER/samples.csv, a row a line, with spaces between them.
# Usage: columns.sh FOLDER NAME...
file=$1/samples.csv
shift
awk -F, -v wanted="$*" '
NR == 1 {
    for (i = 1; i <= NF; i++)
        place[$i] = i
    count = split(wanted, names, " ")
    for (i = 1; i <= count; i++)
        if (!(names[i] in place))
            exit 1
    next
}
{
    for (i = 1; i <= count; i++)
        printf "%s%s", $place[names[i]], i < count ? " " : "\n"
}' <"$file"
