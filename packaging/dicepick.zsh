#compdef dicepick
# Completion for zsh. Commands, options and values come from the help, so they cannot go stale.

local -A values
local program=${~words[1]} line option value about action
local -a entries

if ((CURRENT == 2)); then
    entries=(${(f)"$(LC_ALL=C $program --help |
        sed -n '/^Commands/,/^$/s/^  \([a-z][a-z]*\)  */\1:/p')"})
    entries+=('--help:Show the commands' '--version:Show the version')
    _describe command entries
    return
fi

for line in ${(f)"$(LC_ALL=C $program help options)"}; do
    [[ $line =~ '^  (--[a-z-]+)' ]] && option=$match[1]
    [[ $line =~ '^    Values: (.*)' ]] && values[$option]=$match[1]
done

for line in ${(f)"$($program $words[2] --help 2>/dev/null)"}; do
    [[ $line =~ '^  (--[a-z-]+) ([^ ]*) +(.*)' ]] || continue
    option=$match[1] value=$match[2] about=${match[3]//[\[\]]/}
    if [[ $value == FILE ]]; then
        action=_files
    else
        action=${values[$option]:+($values[$option])}
    fi
    entries+=("${option}${value:+=}[$about]${value:+:${value}:$action}")
done

shift words
((CURRENT--))
_arguments -S $entries '*:file:_files'
