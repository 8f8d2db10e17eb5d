# shellcheck shell=bash
# Functions that install missing build tools. They start no process when
# everything is in place.

# shellcheck disable=SC2034 # For the scripts that source this one.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/basil

say() { echo "basil: $*" >&2; }

give_up() {
  say "$*"
  exit 1
}

# need_packages PACKAGE:FILE...
# Installs each Debian package whose file is absent.
need_packages() {
  local entry missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  for entry in "$@"; do
    [[ -e ${entry#*:} ]] || missing+=("${entry%%:*}")
  done
  ((${#missing[@]})) || return 0

  say "installing ${missing[*]}"
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  { "${apt[@]}" update && "${apt[@]}" install -y "${missing[@]}"; } </dev/null >&2 ||
    give_up "could not install these Debian packages; install them or their equivalents: ${missing[*]}"
}

need_npm() {
  command -v npm >/dev/null || need_packages npm:/usr/bin/npm
}

# Installs all that package.json names, for the checks. The build has its own copy of what it needs.
need_node_modules() {
  need_npm
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund </dev/null >&2
}

# conda_install PREFIX PACKAGE...
conda_install() {
  local client
  for client in micromamba mamba conda; do
    if command -v "$client" >/dev/null &&
      "$client" create -y -q --override-channels -c conda-forge -p "$@" </dev/null >&2; then
      return 0
    fi
  done
  return 1
}

# need_program PREFIX [PACKAGE:]NAME VERSION [URL]
# Installs PREFIX/bin/NAME from conda-forge, whose clients check what they fetch.
# With no such client it comes from URL, and must match the checksum at URL.sha256.
need_program() {
  local prefix=$1 name=${2%:*} version=$3 url=${4:-} checksum
  local program=$prefix/bin/${2#*:}
  [[ ! -x $program ]] || return 0

  say "installing $name $version into $prefix"
  ! conda_install "$prefix" "$name=$version" || return 0

  local advice="put it at $program, or install micromamba and try again"
  [[ -n $url ]] || give_up "could not install $name $version; $advice"
  need_packages curl:/usr/bin/curl ca-certificates:/etc/ssl/certs/ca-certificates.crt
  if ! checksum=$(curl --fail --location --silent --show-error "$url.sha256" </dev/null) ||
    ! curl --fail --location --create-dirs --output "$program.part" "$url" </dev/null >&2 ||
    ! sha256sum --check --status <<<"${checksum%% *}  $program.part"; then
    rm -f "$program.part"
    give_up "could not download $name $version with the right checksum; $advice"
  fi
  chmod +x "$program.part"
  mv "$program.part" "$program"
}
