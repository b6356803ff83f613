#compdef dicepick
# Completion for zsh. The commands and options come from --help, so they cannot go stale.

local -A values=(
    --color 'auto always never'
    --counts 'auto always never'
    --decimal 'point comma'
    --dice-in 'rows columns records weights'
    --draws 'lose win half reroll'
    --encoding 'utf-8 utf-16 cp949'
    --family 'judge uniform small tiny huge balanced pips21 mixed polyhedral efron near success
              two-valued jackpot rare lattice giant players league'
    --format 'text json csv markdown'
    --header 'yes no'
    --input 'json lines csv tsv markdown'
    --lang 'en ko'
    --language 'c cpp java python javascript kotlin go csharp'
    --method 'auto brute bisect paired memo histogram sweep bound adaptive'
    --order 'alternate snake'
    --score 'sum mean'
)
local program=${~words[1]} line option value about action
local -a entries

if ((CURRENT == 2)); then
    entries=(${(f)"$(LC_ALL=C $program --help |
        sed -n '/^Commands/,/^$/s/^  \([a-z][a-z]*\)  */\1:/p')"})
    entries+=('--help:Show the commands' '--version:Show the version')
    _describe command entries
    return
fi

for line in ${(f)"$($program $words[2] --help 2>/dev/null)"}; do
    [[ $line =~ '^  (--[a-z-]+) ([^ ]*) +(.*)' ]] || continue
    option=$match[1] value=$match[2] about=${match[3]//[\[\]]/}
    if [[ $value == FILE ]]; then
        action=_files
    else
        action=${values[$option]:+(${(j: :)${=values[$option]}})}
    fi
    entries+=("${option}${value:+=}[$about]${value:+:${value}:$action}")
done

shift words
((CURRENT--))
_arguments -S $entries '*:file:_files'
