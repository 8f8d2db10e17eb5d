#!/usr/bin/env bash
# Installs the programs that Bazel passes, up to `--`, into the user's prefix.
set -euo pipefail

source tools/package/names.sh

programs=()
while [[ $1 != -- ]]; do
  programs+=("$PWD/$1")
  shift
done
shift

if (($# > 1)) || [[ ${1:-} == -* ]]; then
  cat <<'END'
Installs the engine and the tools, built for this machine, into PREFIX/bin, and
prints the engine's path. The default prefix is ~/.local.

Usage:   tools/bazel run //tools/package:install [-- PREFIX]
Example: tools/bazel run //tools/package:install -- /opt/basil
END
  [[ $1 == --help || $1 == -h ]]
  exit
fi

cd "$BUILD_WORKING_DIRECTORY"
bin=$(realpath -m "${1:-$HOME/.local}/bin")
for program in "${programs[@]}"; do
  target=$bin/$(installed_name "$program")
  install -D "$program" "$target.part"
  mv "$target.part" "$target"
done
echo "Installed ${#programs[@]} programs. Give your GUI this UCI engine:" >&2
echo "$bin/basil"
