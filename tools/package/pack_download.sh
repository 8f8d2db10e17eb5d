#!/usr/bin/env bash
# Packs built files and pages of the manual, with fixed dates so that the checksum is the same each time.
#
# Usage: pack_download.sh OUT.zip|OUT.tar.gz FILE...
set -euo pipefail
umask 022

out=$PWD/$1
shift
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

for file in "$@"; do
  case $file in
    */CREDITS.txt) install -D -m 644 "$file" "$root/basil/CREDITS.txt" ;;
    bazel-out/*) install -D "$file" "$root/basil/${file##*/}" ;;
    *) install -D -m 644 "$file" "$root/basil/$file" ;;
  esac
done

# Windows unpacks a zip into a folder of its own.
if [[ $out == *.zip ]]; then
  cd "$root/basil"
  find . -type f -exec touch -t 198001020000 {} + -printf '%P\n' | sort | zip -qX "$out" -@
else
  tar -czf "$out" -C "$root" --owner=0 --group=0 --sort=name --mtime=@0 basil
fi
