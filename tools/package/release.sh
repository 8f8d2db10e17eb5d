#!/usr/bin/env bash
# Copies the packages that Bazel passes, up to `--`, into the user's folder, with their checksums.
set -euo pipefail

packages=()
while [[ $1 != -- ]]; do
  packages+=("$PWD/$1")
  shift
done
shift

if (($# != 1)) || [[ $1 == -* ]]; then
  cat <<'END'
Writes Basil's packages for every system into FOLDER, and lists them in SHA256SUMS.

Usage:   tools/bazel run //tools/package:release -- FOLDER
Example: tools/bazel run //tools/package:release -- dist
END
  [[ ${1:-} == --help || ${1:-} == -h ]]
  exit
fi

cd "$BUILD_WORKING_DIRECTORY"
mkdir -p "$1"
cd "$1"
names=("${packages[@]##*/}")
for name in SHA256SUMS "${names[@]}"; do
  if [[ -e $name ]] && ! grep -qsF " ${names[0]}" SHA256SUMS; then
    echo "$1/$name is not from an earlier release; choose another folder" >&2
    exit 1
  fi
done

sums=$(for package in "${packages[@]}"; do (cd "${package%/*}" && sha256sum "${package##*/}"); done)
echo "$sums" | tee SHA256SUMS
for package in "${packages[@]}"; do
  install -m 644 "$package" "${package##*/}.part"
  mv "${package##*/}.part" "${package##*/}"
done
