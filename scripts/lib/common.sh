# shellcheck shell=bash
# Shared by every command of ./run, which starts them in the repository's root.
set -euo pipefail

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf './run: %s\n' "$*" >&2
  exit 2
}

have() { command -v "$1" >/dev/null; }

cores() { getconf _NPROCESSORS_ONLN; }

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output" >&2
  return 1
}

# The project's own files that match the patterns, NUL-separated. It needs no git, as in a source archive.
project_files() {
  local pattern tests=()
  for pattern in "$@"; do tests+=(-o -name "$pattern"); done
  find . \( -name build -o -name node_modules -o -name dist -o -name .git \) -prune -o \
    -type f \( "${tests[@]:1}" \) -print0
}
