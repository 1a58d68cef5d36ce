# shellcheck shell=bash
source scripts/lib/common.sh
source scripts/lib/install.sh
source scripts/lib/cmake.sh
source scripts/lib/processes.sh

usage() {
  cat <<'END'
Usage: ./run [OPTION...]

Serves the page and starts the two example bots, until Ctrl-C or ./run stop.

  --port N          the page's port (9090)
  --js-port N       the JavaScript bot's port (9091)
  --ts-port N       the TypeScript bot's port (9092)
  --endpoints FILE  the players to list (web/endpoints.json)
  --watch           restart an example bot when its source changes; ./run dev is short for this

Other options, such as --serial and --music, go to palestra-bridge.
END
}

page_port=9090 js_port=9091 ts_port=9092 endpoints='' watch=() bridge_options=()
while (($# > 0)); do
  [[ $1 != --*=* ]] || set -- "${1%%=*}" "${1#*=}" "${@:2}"
  case $1 in
    -h | --help) usage && exit ;;
    --watch) watch=(--watch) ;;
    --port | --js-port | --ts-port)
      if [[ ! ${2:-} =~ ^[1-9][0-9]{0,4}$ ]] || (($2 > 65535)); then die "$1 needs a port from 1 to 65535."; fi
      case $1 in --port) page_port=$2 ;; --js-port) js_port=$2 ;; *) ts_port=$2 ;; esac
      shift
      ;;
    --endpoints) endpoints=${2:?--endpoints needs a file} && shift ;;
    *) bridge_options+=("$1") ;;
  esac
  shift
done

refuse_busy_port() {
  ! port_is_busy "$1" || die "port $1 is in use. End what uses it, or choose another with ./run $2 N."
}

! recorded_run >/dev/null || die "it is already running from this folder. End it with ./run stop."
refuse_busy_port "$page_port" --port
refuse_busy_port "$js_port" --js-port
refuse_busy_port "$ts_port" --ts-port

install_for_build
# A command-line program that is there is brought up to date first, since a script may use it as soon as we serve.
command_line=build/native/bin/palestra
if [[ -x $command_line ]]; then build_product; else build_for_serving; fi

if [[ -z $endpoints ]]; then
  endpoints=$PWD/web/endpoints.json
  if ((js_port != 9091 || ts_port != 9092)); then
    endpoints=$PWD/build/endpoints-$page_port.json
    sed -e "s|localhost:9091/|localhost:$js_port/|;t" -e "s|localhost:9092/|localhost:$ts_port/|" \
      web/endpoints.json >"$endpoints"
  fi
fi

children=()
end_children() {
  trap '' INT TERM HUP
  kill "${children[@]}" 2>/dev/null || true
  wait
  rm -f "$run_record"
}
trap end_children EXIT
trap 'exit 0' INT TERM HUP
record_this_run

say "Starting the bridge and the example bots"
root=$PWD
# Relative paths in the options mean what they meant where the command was typed.
(cd "$PALESTRA_CALLER_DIR" &&
  exec "$root/build/native/bin/palestra-bridge" --port "$page_port" --endpoints "$endpoints" "${bridge_options[@]}") >&2 &
bridge=$!
children+=("$bridge")
BOT_HOST=127.0.0.1 PORT=$js_port node "${watch[@]}" docker/bots/js/bot.js >&2 &
children+=("$!")
BOT_HOST=127.0.0.1 PORT=$ts_port node "${watch[@]}" docker/bots/ts/dist/bot.js >&2 &
children+=("$!")
if ((${#watch[@]} > 0)); then
  node_modules/.bin/tsc --watch --preserveWatchOutput -p docker/bots/ts >&2 &
  children+=("$!")
fi

ports=("$page_port" "$js_port" "$ts_port")
for i in "${!ports[@]}"; do
  until port_is_busy "${ports[i]}"; do
    kill -0 "${children[i]}" 2>/dev/null || die "what should listen on port ${ports[i]} did not start; see above."
    sleep 0.05
  done
done
say "Ready. Ctrl-C or ./run stop ends it. Open:"
echo "http://localhost:$page_port"
if [[ ! -x $command_line ]]; then
  say "Meanwhile, building $command_line"
  (
    nice ninja -C build/native -j "$(cores)" palestra &>build/palestra.log &
    trap 'kill $! && wait && exit' TERM
    if wait $!; then say "$command_line is ready"; else say "$command_line did not build; see build/palestra.log"; fi
  ) &
  children+=("$!")
fi
wait "$bridge" || die "the bridge has stopped; see above."
