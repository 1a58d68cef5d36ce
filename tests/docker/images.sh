#!/usr/bin/env bash
# Builds and runs every Dockerfile with buildah, and validates the compose files. It needs no Docker engine, but
# root, buildah, debootstrap, docker-compose (or $COMPOSE), and a finished ./run build. It is not part of ./run test.
# Usage: tests/docker/images.sh [js ts python cpp page compose]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source tests/support/debian.sh
work=${PALESTRA_IMAGES_DIR:-$PWD/build/images}
palestra=${PALESTRA_CLI:-build/native/bin/palestra}
buildah=(buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs)
port=19090
mkdir -p "$work"

make_base() {
  "${buildah[@]}" inspect --type image localhost/base &>/dev/null && return
  bootstrap_debian "$work/base"
  local container
  container=$("${buildah[@]}" from scratch)
  "${buildah[@]}" add --quiet "$container" "$work/base" / >/dev/null
  "${buildah[@]}" config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
  for pair in ${PALESTRA_BASE_ENV:-}; do "${buildah[@]}" config --env "$pair" "$container"; done
  "${buildah[@]}" commit --quiet --rm "$container" localhost/base >/dev/null
}

# start NAME CONTEXT DOCKERFILE [ARGUMENT...]: builds the image, and runs its own command as its own user.
start() {
  local name=$1 context=$2 dockerfile=$3 command
  shift 3
  make_base
  "${buildah[@]}" bud --isolation chroot --pull-never --build-arg BASE=localhost/base -t "localhost/$name" \
    -f "$dockerfile" "$context" >"$work/$name.log" 2>&1 || { tail -n 30 "$work/$name.log" && return 1; }
  container=$("${buildah[@]}" from --pull-never "localhost/$name")
  mapfile -t command < <("${buildah[@]}" inspect --type image --format \
    '{{range or .OCIv1.Config.Entrypoint .OCIv1.Config.Cmd}}{{println .}}{{end}}' "localhost/$name" | grep .)
  [[ $("${buildah[@]}" run --isolation chroot "$container" id -u) != 0 ]]
  # There is no network namespace here, so keep it on loopback. It writes its own id, to be ended by it.
  # shellcheck disable=SC2016
  "${buildah[@]}" run --isolation chroot --env BOT_HOST=127.0.0.1 --env PORT=$port "$container" \
    bash -c 'echo "pid $$" && exec "$@"' - "${command[@]/#0.0.0.0/127.0.0.1}" "$@" >"$work/$name.out" 2>&1 &
  until (: </dev/tcp/127.0.0.1/$port) 2>/dev/null; do kill -0 $! && sleep 0.2; done
  pid=$(sed -n 's/^pid //p' "$work/$name.out")
  trap 'kill "$pid"' EXIT
}

finish() {
  echo "$1: ok; peak memory $(awk '/VmHWM/ { printf "%d", $2 / 1024 }' "/proc/$pid/status") MB;" \
    "image $("${buildah[@]}" images --format '{{.Size}}' "localhost/$1")"
  trap - EXIT
  kill "$pid"
  wait
  "${buildah[@]}" rm "$container" >/dev/null
}

status_of() { curl --silent --max-time 2 --output /dev/null --write-out '%{http_code}' "$@" || true; }

try_bot() {
  start "$1" "docker/bots/$1" "docker/bots/$1/Dockerfile"
  "$palestra" bot check "localhost:$port/nextMove" --timeout 20000 >/dev/null
  "$palestra" nibbles "localhost:$port/nextMove" builtin:flood --games 50 --seed 1 >/dev/null
  "$palestra" nibbles "localhost:$port/nextMove" builtin:clockwise --size 200x200 --rules tron --seed 1 >/dev/null
  finish "$1"
}

try_page() {
  start page . docker/Dockerfile --port $port --allow-origin http://localhost:9090
  local url=http://127.0.0.1:$port
  local upgrade=(-H 'Connection: Upgrade' -H 'Upgrade: websocket' -H 'Sec-WebSocket-Version: 13'
    -H 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==')
  [[ $(status_of "$url/") == 200 ]]
  [[ $(status_of -H 'Host: other.example' "$url/") == 403 ]]
  [[ $(status_of "${upgrade[@]}" -H 'Origin: http://localhost:9090' "$url/ws") == 101 ]]
  [[ $(status_of "${upgrade[@]}" -H 'Origin: http://other.example' "$url/ws") == 403 ]]
  "${buildah[@]}" run --isolation chroot "$container" palestra nibbles builtin:flood builtin:random >/dev/null
  try_event
  finish page
}

# As docs/event.md starts one: with the caller's user and folder.
try_event() {
  local url=http://127.0.0.1:$((port + 1)) statuses
  rm -rf "$work/night" && install -d -o 1000 "$work/night"
  "${buildah[@]}" run --isolation chroot --user 1000 --volume "$work/night:/night" "$container" \
    timeout 10 palestra event /night/tonight --game nibbles --host 127.0.0.1 --port $((port + 1)) >"$work/event.out" &
  until [[ $(status_of "$url/") == 200 ]]; do kill -0 $! && sleep 0.2; done
  statuses=$(status_of -H 'Content-Type: application/json' -d "{\"name\": \"Ana\", \"port\": $((port + 1))}" "$url/api/teams")
  statuses+=" $(status_of "$url/viewer.js")"
  wait $! || true
  [[ $statuses == 20?\ 200 ]]
  grep -rq Ana "$work/night/tonight"
}

try_compose() {
  local compose=("${COMPOSE:-docker-compose}" -f docker/compose.yaml)
  PAGE_PORT=8080 JS_PORT=8081 "${compose[@]}" config | grep -c 'localhost:808[01]' | grep -qx 2
  node --input-type=module -e "
    import { composeOf, readEntries } from './scripts/docker/entries.mjs';
    console.log(JSON.stringify(composeOf(readEntries('$PWD/docker/bots', { memory: '64m', firstPort: 9101 }))));
  " >"$work/contest.json"
  "${compose[@]}" -f "$work/contest.json" config | grep -q 'localhost:9104/nextMove'
  echo "compose: ok"
}

(($# > 0)) || set -- compose js ts python cpp page
for part in "$@"; do
  case $part in
    compose | page) "try_$part" ;;
    *) try_bot "$part" ;;
  esac
done
