# shellcheck shell=bash
# Completion for palestra and palestra-bridge. It reads their --help, so it is never out of date.
# For zsh: autoload -U bashcompinit && bashcompinit && source THIS_FILE

_palestra_subcommands() { sed -n '/^S[A-Za-z]*:/,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p' <<<"$1"; }

_palestra() {
  local command=("$1") word help offers
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  help=$("$1" --help 2>/dev/null)
  for word in "${COMP_WORDS[@]:1:$((COMP_CWORD - 1))}"; do
    _palestra_subcommands "$help" | grep -qxFe "$word" || break
    command+=("$word")
    help=$("${command[@]}" --help 2>/dev/null)
  done

  if [[ $current == -* ]]; then
    offers=$(sed -n 's/^ \{1,10\}\(-h, *\)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
  elif [[ $previous == --* ]]; then
    offers=$(awk -v option="$previous" '$1 == option && $2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }' <<<"$help")
    # A game's settings give their choices in words, as in "NAME  When snakes grow: classic, lagash or tron".
    [[ -n $offers ]] || offers=$(sed -n "s/ (default.*//; s/^ *$previous NAME .*: \([a-z0-9_, -]* or [a-z0-9_-]*\)\$/\1/p" <<<"$help" |
      sed 's/,//g; s/ or / /')
  else
    offers=$(_palestra_subcommands "$help")
  fi
  # With nothing on offer, the shell completes file names.
  # shellcheck disable=SC2207 # The offers are plain words, and zsh has no mapfile.
  COMPREPLY=($(compgen -W "$offers" -- "$current"))
}

complete -o default -F _palestra palestra palestra-bridge
