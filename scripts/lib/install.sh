# shellcheck shell=bash
# Installs what is missing, and touches the network only then.

# Debian package names. "a|b" is met by either, and installs the first that exists. "a:tool" is also met by
# that tool on PATH.
build_packages=(
  ca-certificates g++ cmake:cmake ninja-build:ninja pkg-config:pkg-config xz-utils:xz git:git procps:ps
  nodejs:node npm:npm emscripten:emcc fonts-inter help2man:help2man
  'libboost1.81-dev|libboost1.83-dev|libboost1.88-dev' libssl-dev zlib1g-dev libqrencode-dev libcli11-dev libfmt-dev nlohmann-json3-dev
  libutfcpp-dev libserialport-dev libsdl2-dev libsdl2-mixer-dev
)
test_packages=(
  pyflakes3:pyflakes3 mypy:mypy make:make
  clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck doctest-dev python3:python3 libcpp-httplib-dev
  chromium:chromium fonts-noto-color-emoji openssl:openssl curl:curl parallel:parallel
  python3-flask gunicorn php-cli:php nginx-light:nginx iproute2:ip ccache:ccache
  gcc-avr avr-libc arduino-core-avr libsimavr-dev libelf-dev
)

is_installed() {
  local name names
  [[ $1 == *:* ]] && have "${1#*:}" && return
  IFS='|' read -ra names <<<"${1%%:*}"
  for name in "${names[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] && return
  done
  return 1
}

first_available() {
  local name names
  IFS='|' read -ra names <<<"${1%%:*}"
  for name in "${names[@]}"; do
    apt-cache show "$name" &>/dev/null && echo "$name" && return
  done
  die "apt has no package ${names[*]}, so nothing was installed. $supported_systems"
}

supported_systems="Palestra builds on Debian 12, Ubuntu 24.04 and later releases. docs/install.md has packages that need no build."

# refuse_old_system OS-RELEASE-FILE. Older releases lack Boost 1.81, and the compilers that we need.
refuse_old_system() {
  local ID='' VERSION_ID='' UBUNTU_CODENAME='' PRETTY_NAME=''
  [[ $OSTYPE != msys* && $OSTYPE != cygwin* ]] || die "on Windows, use the zip that docs/install.md describes, or run this in WSL."
  [[ -f $1 ]] || return 0
  # shellcheck disable=SC1090 # The file is the system's, and is made to be read this way.
  source <(grep -E '^(ID|VERSION_ID|UBUNTU_CODENAME|PRETTY_NAME)=' "$1")
  # Debian's testing has no number, and Ubuntu's relatives have numbers of their own.
  local release=${VERSION_ID%%.*}
  if [[ $ID =~ ^(debian|raspbian)$ && ${release:-99} -lt 12 || $ID == ubuntu && ${release:-99} -lt 24 ||
    $UBUNTU_CODENAME =~ ^(bionic|focal|jammy)$ ]]; then
    die "$PRETTY_NAME is too old. $supported_systems"
  fi
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif have sudo; then
    sudo "$@"
  else
    die "this needs root, and there is no sudo. As root, run: $*"
  fi
}

# Without apt we can only see the tools; CMake names any library that is missing.
list_for_other_systems() {
  local entry missing=()
  for entry in "$@"; do
    if [[ $entry == *:* ]] && ! have "${entry#*:}"; then missing+=("${entry#*:}"); fi
  done
  say "This is not Debian or Ubuntu, so nothing is installed for you. You need your system's versions of:"
  printf '      %s\n' "${@%%[:|]*}" >&2
  ((${#missing[@]} == 0)) || die "not on PATH: ${missing[*]}. Install them and run this again."
}

install_packages() {
  refuse_old_system /etc/os-release
  if ! have apt-get || ! have dpkg-query; then
    list_for_other_systems "$@"
    return
  fi
  local entry name missing=() names=()
  for entry in "$@"; do is_installed "$entry" || missing+=("$entry"); done
  ((${#missing[@]} > 0)) || return 0
  say "Installing with apt: ${missing[*]%%[:|]*}"
  as_root apt-get update -qq
  for entry in "${missing[@]}"; do name=$(first_available "$entry") && names+=("$name") || exit; done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${names[@]}" >&2
}

install_node_modules() {
  local stamp=node_modules/.installed-lock.json
  cmp -s package-lock.json "$stamp" && return
  say "Installing the npm packages"
  npm ci --loglevel=error >&2
  cp package-lock.json "$stamp"
}

# fetch_sources RELEASE PACKAGE...: puts the upstream archives of Debian's source packages in build/sources. They are
# fetched with apt lists of our own, which needs no root.
fetch_sources() {
  local folder=$PWD/build/sources keyring=/usr/share/keyrings/debian-archive-keyring.gpg release=$1
  local package missing=() mirror options
  for package in "${@:2}"; do compgen -G "$folder/${package}_*.orig.tar.*" >/dev/null || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0
  [[ -f $keyring ]] && grep -qs '^ID=debian' /etc/os-release || return 1
  say "Fetching the sources of ${missing[*]}"
  mkdir -p "$folder/apt/lists/partial" "$folder/apt/parts"
  # shellcheck disable=SC2016 # $(REPO_URI) is apt's own syntax.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Created-By: Packages' |
    grep -m 1 -E '/debian/?$|debian.list/?$') || return 1
  echo "deb-src [signed-by=$keyring] $mirror $release main" >"$folder/apt/sources"
  options=(-qq -o "Dir::Etc::SourceList=$folder/apt/sources" -o "Dir::Etc::SourceParts=$folder/apt/parts"
    -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt")
  (cd "$folder" && trap 'rm -rf apt' EXIT && quietly apt-get "${options[@]}" update &&
    quietly apt-get "${options[@]}" source --download-only --tar-only "${missing[@]}")
}

# Debian's binary packages of SDL2 and ImGui cannot be compiled to WebAssembly.
fetch_page_sources() {
  [[ -f build/wasm/build.ninja ]] || fetch_sources trixie libsdl2 imgui ||
    say "Debian's sources of SDL2 and Dear ImGui are not to be had, so CMake will fetch upstream's"
}

install_for_windows() {
  install_packages g++-mingw-w64-x86-64-posix libz-mingw-w64-dev make:make perl:perl bzip2:bzip2
  if ! fetch_sources trixie libsdl2 libsdl2-mixer libserialport qrencode || ! fetch_sources bookworm openssl; then
    die "the package for Windows is built from Debian's source packages, which could not be fetched."
  fi
}

install_for_build() {
  install_packages "${build_packages[@]}"
  install_node_modules
  fetch_page_sources
}

install_for_tests() {
  install_packages "${build_packages[@]}" "${test_packages[@]}"
  install_node_modules
  fetch_page_sources
}
