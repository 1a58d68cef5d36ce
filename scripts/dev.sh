# shellcheck shell=bash
exec bash scripts/start.sh --watch "$@"
