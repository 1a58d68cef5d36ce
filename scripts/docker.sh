# shellcheck shell=bash
source scripts/lib/common.sh
source scripts/lib/install.sh

usage() {
  cat <<'END'
Usage: ./run docker up      build and start the page and the starter bots in containers
       ./run docker dev     the same, rebuilding and restarting what changes
       ./run docker down    remove Palestra's containers and images
       ./run docker up --entries DIR [--memory SIZE] [--first-port N]
                            run a contest: one container for each subfolder of DIR (see docs/containers.md)
END
}

action=${1:-}
[[ $action != -h && $action != --help ]] || { usage && exit; }
[[ $action =~ ^(up|dev|down)$ && ($# == 1 || $action == up) ]] || { usage >&2 && exit 2; }
shift
# Older versions lack `up --watch`.
oldest=2.24.7
version=$(docker compose version --short 2>/dev/null) || die "this needs Docker with its compose plugin, version $oldest or later."
printf '%s\n' "$oldest" "${version#v}" | sort -CV || die "this needs Docker compose $oldest or later, and found $version. Upgrade it."
docker info &>/dev/null || die "Docker's engine does not answer. Start it, and see that you may use it."

compose=(docker compose -f docker/compose.yaml)
case $action in
  up)
    if (($# > 0)); then
      install_packages nodejs:node
      exec node scripts/docker/contest.mjs "$@"
    fi
    say "Building and starting the containers"
    "${compose[@]}" up --build --detach --wait --remove-orphans >&2
    say "Ready. ./run docker down ends it. Open:"
    echo "http://localhost:${PAGE_PORT:-$(sed -n 's/^PAGE_PORT=//p' docker/.env)}"
    ;;
  dev) exec "${compose[@]}" up --build --watch --remove-orphans ;;
  down)
    "${compose[@]}" down --remove-orphans
    docker image prune --all --force --filter label=palestra
    ;;
esac
