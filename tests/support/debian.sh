# shellcheck shell=bash
# A minimal Debian, for the scripts that try Palestra away from this system.
#
# PALESTRA_BASE_FILES (paths to copy in) and PALESTRA_BASE_ENV (NAME=VALUE pairs) carry a network's own way to its
# package registries, such as a proxy and its certificate.

bootstrap_debian() {
  local folder=$1 path
  debootstrap --variant=minbase bookworm "$folder" >"$folder.log"
  for path in ${PALESTRA_BASE_FILES:-}; do cp -r --parents "$path" "$folder"; done
}
