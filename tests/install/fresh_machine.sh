#!/usr/bin/env bash
# Tries the committed HEAD as a stranger would, in a minimal Debian. It needs root, debootstrap and, for `packages`, this
# checkout's test tools. It takes most of an hour, and is not part of ./run test.
# Usage: tests/install/fresh_machine.sh [clone run offline test packages fetch]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source tests/support/debian.sh
work=${PALESTRA_FRESH_DIR:-$PWD/build/fresh}
machine=$work/machine
checkout=/home/guest/palestra

# inside ROOT USER COMMAND [UNSHARE-OPTION...]: mounts and processes end with the command.
inside() {
  local root=$1 user=$2 command=$3 variables
  shift 3
  read -ra variables <<<"${PALESTRA_BASE_ENV:-}"
  # shellcheck disable=SC2016 # The inner shell expands them.
  unshare --mount --pid --fork --kill-child "$@" bash -ec '
    mount --rbind "$1" "$1" && mount -t proc proc "$1/proc" && mount --rbind /dev "$1/dev"
    exec chroot "$@"' - "$root" runuser -u "$user" -- \
    env -i "HOME=/home/$user" PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "${variables[@]}" \
    bash -euo pipefail -c "$command"
}

new_machine() {
  [[ -d $work/base ]] || bootstrap_debian "$work/base"
  rm -rf "$1"
  cp -a "$work/base" "$1"
}

# serves PORT [OPTION...]: a command that starts ./run, fetches the page, plays its two bots and stops it.
serves() {
  cat <<END
cd $checkout
./run ${*:2} >run.out &
until grep -q http run.out; do kill -0 \$!; sleep 1; done
node -e 'fetch("http://127.0.0.1:$1/").then((r) => r.text()).then((page) => process.exit(page.includes("module.wasm") ? 0 : 1))'
node -e 'fetch("http://127.0.0.1:$1/endpoints.json").then((r) => r.text()).then(console.log)' >build/served.json
until [[ -x build/native/bin/palestra ]]; do kill -0 \$!; sleep 5; done; sleep 5
build/native/bin/palestra nibbles --endpoints build/served.json --timeout 60000 --json | grep -Ec '"faults": ?0'
./run stop
rm run.out
END
}

step_clone() {
  new_machine "$machine"
  git init --quiet --bare --initial-branch main "$machine/srv/palestra.git"
  git push --quiet "$machine/srv/palestra.git" HEAD:refs/heads/main
  inside "$machine" root "apt-get update -qq && apt-get install -y -qq --no-install-recommends sudo git iproute2 >/dev/null
    useradd --create-home guest && chown -R guest /srv/palestra.git
    echo 'guest ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/guest"
  inside "$machine" guest "git clone --quiet file:///srv/palestra.git $checkout"
}

step_run() { inside "$machine" guest "$(serves 19190 --port 19190 --js-port 19191 --ts-port 19192)"; }

step_offline() { inside "$machine" guest "sudo ip link set lo up; $(serves 9090)" --net; }

step_test() { inside "$machine" guest "cd $checkout && ./run test"; }

# A second machine gets the packages, and never sees the checkout.
step_packages() {
  local venue=$work/venue
  inside "$machine" guest "cd $checkout && ./run package"
  new_machine "$venue"
  cp "$machine/$checkout"/build/packages/* "$venue/tmp"
  inside "$venue" root 'apt-get update -qq && apt-get install -y -qq --no-install-recommends /tmp/*.deb unzip >/dev/null
    mkdir /opt/palestra && tar -xf /tmp/*.tar.gz -C /opt/palestra --strip-components 1
    unzip -q /tmp/*.zip -d /tmp && diff -r /tmp/palestra-*-page /usr/share/palestra/site'
  for prefix in /usr /opt/palestra; do
    PALESTRA_CHROOT=$venue PALESTRA_PREFIX=$prefix node --test --test-reporter=spec tests/browser/installed.test.mjs
  done
}

step_fetch() {
  inside "$machine" guest "cd && rm -rf match && cp -r $checkout/examples/match . && cd match
    cmake -B build -G Ninja -DCMAKE_UNITY_BUILD=ON -DPALESTRA_GIT_URL=file:///srv/palestra.git >/dev/null
    cmake --build build >/dev/null
    build/match >game.json && $checkout/build/native/bin/palestra replay verify game.json"
}

mkdir -p "$work"
(($# > 0)) || set -- clone run offline test packages fetch
for step in "$@"; do
  started=$SECONDS
  "step_$step"
  echo "$step: ok in $((SECONDS - started)) s"
done
