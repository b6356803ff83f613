# Completion for bash. Commands, options and values come from the help, so they cannot go stale.
# shellcheck shell=bash

_dicepick_commands() {
    LC_ALL=C "$1" --help | sed -n '/^Commands/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p'
}

# A line for each option: its name, then the name of its value if it has one.
_dicepick_options() {
    LC_ALL=C "$1" "$2" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]* [^ ]*\).*/\1/p'
}

_dicepick_values() {
    LC_ALL=C "$1" help options | awk -v wanted="$2" '
        /^  --/ { option = $1 }
        option == wanted && sub(/^    Values: /, "")'
}

# With no reply, bash completes file names.
_dicepick() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 choices='' option value
    # bash makes three words of --format=json.
    [ "$previous" != = ] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    [ "$word" != = ] || word=
    if [ "$COMP_CWORD" = 1 ]; then
        choices="$(_dicepick_commands "$program") --help --version"
    else
        while read -r option value; do
            if [[ $option == "$previous" && -n $value ]]; then
                choices=$(_dicepick_values "$program" "$option")
                [ "$value" = FILE ] || compopt +o default 2>/dev/null
                break
            fi
            [[ $word != -* ]] || choices+=" $option"
        done < <(_dicepick_options "$program" "${COMP_WORDS[1]}")
    fi
    read -rd '' -a COMPREPLY < <(compgen -W "$choices" -- "$word")
    return 0
}

complete -o default -F _dicepick dicepick
