#!/usr/bin/env bash
# Makes a man page of each command's --help. Usage: man-pages.sh HELP2MAN BIN_DIR OUT_DIR
set -euo pipefail
help2man=$1 out=$3
PATH=$2:$PATH

# page PROGRAM [WORD...]: that command's page, and those of the commands under it.
page() {
  local name=$* help children child related=()
  name=${name// /-}
  help=$("$@" --help)
  mapfile -t children < <(sed -n '/^Subcommands:/I,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p' <<<"$help")
  for child in "${children[@]}"; do
    page "$@" "$child"
    related+=(".BR $name-$child (1),")
  done
  printf '%s\n' '[SEE ALSO]' "${related[@]}" '.IR share/palestra/manual/README.md' >"$out/related"
  "$help2man" --no-info --name "${help%%$'\n'*}" --version-string "$version" --source "Palestra $version" \
    --include "$out/related" "$*" |
    sed -e "1s/.*/.\\\\\" Made from $* --help./" -e "s/^\\.TH [^\"]*/.TH ${name^^} /" \
      -e "/^\\.SH NAME/{n;s/^.* \\\\- /$name \\\\- /}" >"$out/$name.1"
}

version=$(palestra --version | cut -d ' ' -f 2)
rm -rf "$out"
mkdir -p "$out"
page palestra-bridge
page palestra
rm "$out/related"
