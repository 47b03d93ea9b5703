# shellcheck shell=bash
# Sourced by trials of `mazebench run`. It makes an empty folder current until the trial ends.
set -euo pipefail

support=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
scratch=$(mktemp -d)
trap 'chmod -R u+rwx "$scratch"; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

skip() {
    echo "skipped: $*"
    exit 0
}

columns() {
    "$support/columns.sh" "$@"
}

# Of a folder's samples, what does not vary from one run to the next.
repeatable() {
    columns "$1" generator width height rep seed batch status digest max_depth heap_peak_bytes
}

# expect STATUS COMMAND...: leaves what it printed in the files stdout and stderr.
expect() {
    local wanted=$1 status=0
    shift
    "$@" >stdout 2>stderr || status=$?
    ((status == wanted)) || fail "$* exited $status, not $wanted: $(cat stderr)"
}

said() {
    grep -qF -- "$1" stderr || fail "expected '$1' in: $(cat stderr)"
}

# statuses FOLDER STATUS...: those of its samples, in order.
statuses() {
    local found
    found=$(columns "$1" status | xargs)
    [[ $found == "${*:2}" ]] || fail "$1 has the statuses $found, not ${*:2}"
}

# Runs the trial again where nobody else sees what it mounts.
with_private_mounts() {
    [[ -z ${PRIVATE_MOUNTS-} ]] || return 0
    unshare --map-root-user --mount true 2>/dev/null || skip "no private mounts here"
    cd "$OLDPWD"
    PRIVATE_MOUNTS=1 unshare --map-root-user --mount "$0"
    exit
}
