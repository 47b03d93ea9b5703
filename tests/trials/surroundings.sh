#!/usr/bin/env bash
# A run with decimal commas, awkward paths, no terminal, closed streams and NO_COLOR.
# shellcheck source=tests/support/trial.sh
source "$(dirname "$0")/../support/trial.sh"

plan=(run -g 'iterative,bsp' -s '8,16' --reps 2 --timeout 2.5)
expect 0 "$MAZEBENCH" "${plan[@]}" -o plain

like_plain() {
    diff <(repeatable plain) <(repeatable "$1") || fail "$1 has other samples"
    diff <(ls -A plain) <(ls -A -- "$1") || fail "$1 has other files"
}

if localedef -i de_DE -f UTF-8 "$scratch/de_DE.UTF-8" 2>/dev/null; then
    german=(env LOCPATH="$scratch" LC_ALL=de_DE.UTF-8)
    [[ $("${german[@]}" printf %.1f 1) == 1,0 ]] || fail "the locale has no decimal comma"
    expect 0 "${german[@]}" "$MAZEBENCH" "${plan[@]}" -o german
    like_plain german
    expect 0 "$MAZEBENCH" "${plan[@]}" -o german
    echo "ok: decimal commas"
else
    echo "skipped: decimal commas, without the package locales"
fi

# Each run is stopped by a limit on file size, and resumed by the command that it prints.
# shellcheck disable=SC2016
for name in 'a b' "it's \"so\"" '`touch ran` $(touch ran)' '<touch ran' '-dash' '%s\n' 'größe'; do
    mkdir "./$name.bin" && cp "$MAZEBENCH" "./$name.bin/mazebench"
    message=$( (ulimit -f 2 && "./$name.bin/mazebench" "${plan[@]}" -o "$name") 2>&1) &&
        fail "the limit on file size stopped nothing"
    expect 0 sh -c "${message##*to resume: }"
    like_plain "./$name"
done
[[ -z $(find . -name ran) ]] || fail "a path was run as a command"
echo "ok: awkward paths"

expect 0 setsid --wait env -u TERM -u HOME NO_COLOR=1 "$MAZEBENCH" "${plan[@]}" -o detached <&-
like_plain detached
! grep $'[\r\033]' stdout stderr || fail "control characters without a terminal"
"$MAZEBENCH" "${plan[@]}" -o mute <&- >/dev/null 2>&- || fail "it needs standard error"
like_plain mute
"$MAZEBENCH" "${plan[@]}" -o blind >&- 2>/dev/null || true
like_plain blind
echo "ok: no terminal"
