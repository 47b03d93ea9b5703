#!/usr/bin/env bash
# Progress on a real terminal, a sign of life in a long sample, and Ctrl-C from the keyboard.
# shellcheck source=tests/support/trial.sh
source "$(dirname "$0")/../support/trial.sh"
command -v tmux >/dev/null || skip "no tmux"

terminal() {
    tmux -f /dev/null -S "$scratch/socket" "$@"
}

await() {
    local deadline=$((SECONDS + 30))
    until terminal capture-pane -p -J | tee screen | grep -E -- "$1" >/dev/null; do
        ((SECONDS < deadline)) || { terminal kill-server; fail "no '$1' in: $(cat screen)"; }
        sleep 0.1
    done
}

terminal new-session -d -x 60 -y 20 -e "MAZEBENCH=$MAZEBENCH" -e NO_COLOR=1 'PS1="> " sh'
# shellcheck disable=SC2016
terminal send-keys '"$MAZEBENCH" run -g aldous-broder -s 8,16000 --reps 1 -o out' Enter
await 'generating [0-9]+% after 2 s'
cp screen running
terminal send-keys C-c
await 'samples kept: 1; to resume: '
terminal kill-server
(($(grep -c generating running) == 1)) || fail "the line was not redrawn in place: $(cat running)"
! grep generating screen || fail "the line was left on the screen"
statuses out ok
echo "ok: $(grep generating running)"

expect 0 "$MAZEBENCH" run -g control:fault=hang -s 8 --reps 1 --timeout 6 --no-plots -o log
said "generating 0% after 5 s"
echo "ok: a sign of life in a log"
