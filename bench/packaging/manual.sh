#!/usr/bin/env bash
# manual.sh PROGRAM: prints the man page, made from the program's own --help.
set -euo pipefail
program=$1
export LC_ALL=C
export ARGP_HELP_FMT=rmargin=1000 # man does the wrapping, so a new line is one that is meant

# One command's help as roff: options become tagged paragraphs, and what is indented stays as it is.
help_as_roff() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" | awk '
        function enter(kind, request) {
            if (kind == state && kind != "option") return
            if (state == "example") print ".EE\n.RE"
            if (request) print request
            state = kind
        }
        function text(line) { sub(/^ +/, "", line); print "\\&" line }

        /^Mandatory or optional arguments/, /^$/ { next }
        /^$/ { enter("gap"); next }
        sub(/^(Usage:|  or: ) /, "") { enter("gap"); print ".PP\n\\fB" $0 "\\fR"; next }
        /^  \\-[^ ], |^      \\-\\-|^  \\-[^ ] / && state != "example" {
            enter("option", ".TP")
            sub(/^ +/, "")
            match($0, /^(\\-[^ ], )?[^ ]+/)
            print "\\fB" substr($0, 1, RLENGTH) "\\fR"
            if (RLENGTH < length($0)) text(substr($0, RLENGTH + 1))
            next
        }
        state == "option" { print ".br"; text($0); next }
        /^  / { enter("example", ".RS 2\n.EX"); print "\\&" substr($0, 3); next }
        { enter("prose", ".PP"); text($0) }
        END { enter("gap") }'
}

cat <<EOF
.TH MAZEBENCH 1 "" "$("$program" --version)" "User Commands"
.nh
.ad l
.SH NAME
mazebench \\- time, verify and compare maze generators
.SH DESCRIPTION
EOF
"$program" --help | help_as_roff
echo ".SH COMMANDS"
"$program" --help | awk '/^Commands:/, /^$/ { if (/^  /) print $1 }' | while read -r command; do
    echo ".SS $command"
    "$program" "$command" --help | help_as_roff
done
cat <<'EOF'
.SH ENVIRONMENT
.TP
.B MAZE_SIMD
Caps the instruction set: \fBscalar\fR, \fBavx2\fR or \fBavx512\fR. Each gives the same mazes.
.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
The answer is no: an imperfect maze, a crashed generator, a regression, or no path.
.TP
.B 2
It could not be done: bad usage, unreadable input, a failed write, or a lack of resources.
EOF
