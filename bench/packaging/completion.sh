# shellcheck shell=bash
# Bash completion for mazebench. It asks the program for its commands, options and generators.

# Prints the candidates, given the program and the word before the cursor. Prints none where a file
# name belongs, so that the shell completes it.
_mazebench_words() {
    if ((COMP_CWORD == 1)); then
        "$1" --help | awk '/^Commands:/, /^$/ { if (/^  /) print $1 }'
        printf '%s\n' --help --version
    elif [[ $3 == -g || $3 == --generator || $3 == --generators ]]; then
        "$1" list --names
    elif [[ $2 == -* ]]; then
        "$1" "${COMP_WORDS[1]}" --help | sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p'
    fi
}

_mazebench() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3 word
    # The shell splits --option=value into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    # In a list, only the last item is being completed.
    local earlier=${current%"${current##*,}"}
    COMPREPLY=()
    while read -r word; do
        [[ $earlier$word == "$current"* ]] && COMPREPLY+=("$earlier$word")
    done < <(_mazebench_words "$program" "$current" "$previous" 2>/dev/null)
    return 0
}

complete -o default -F _mazebench mazebench
