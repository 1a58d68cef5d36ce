#!/usr/bin/env bash
# Tries each screen in Firefox and WebKitGTK, at localhost and at an address that is not loopback.
# It needs Debian's firefox-esr, webkit2gtk-driver, xvfb and iproute2. Arguments go to `node`, as in
# --test-name-pattern=webkit.
set -euo pipefail

# The address belongs to a network namespace of the script's own, so nothing reaches the real network.
if [[ -z ${PALESTRA_LAN_ADDRESS:-} ]]; then
  PALESTRA_LAN_ADDRESS=10.77.0.1 exec unshare --map-root-user --net bash "$0" "$@"
fi
ip link set lo up
ip address add "$PALESTRA_LAN_ADDRESS/32" dev lo
# Neither browser has WebGL without a display.
xvfb-run --auto-servernum node "$@" "$(dirname "$0")/other_browsers.mjs"
