#!/usr/bin/env bash
# Lays programs out under a prefix, and packs that as a tarball or a .deb.
#
# Usage: pack.sh OUT.tar.gz|OUT.deb FILE...
# Each FILE is LEVEL/PROGRAM, the launcher, CREDITS.txt, engine/version.h or a page of the manual.
set -euo pipefail
umask 022
export SOURCE_DATE_EPOCH=0
source tools/package/names.sh

out=$1
shift
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
prefix=$root/usr

for file in "$@"; do
  case $file in
    */launcher) launcher=$file ;;
    */CREDITS.txt) install -D -m 644 "$file" "$prefix/share/doc/basil/CREDITS.txt" ;;
    */version.h) version=$(sed -nE 's/.*kVersion = "(.*)".*/\1/p' "$file") ;;
    */x86-64-v?/*)
      level=${file%/*}
      install -D "$file" "$prefix/libexec/basil/${level##*/}/$(installed_name "$file")"
      ;;
    *) install -D -m 644 "$file" "$prefix/share/doc/basil/$file" ;;
  esac
done
for program in "$prefix"/libexec/basil/x86-64-v2/*; do
  install -D "$launcher" "$prefix/bin/${program##*/}"
done

if [[ $out == *.tar.gz ]]; then
  mv "$prefix" "$root/basil-$version"
  tar -czf "$out" -C "$root" --owner=0 --group=0 --sort=name --mtime=@0 "basil-$version"
  exit
fi

chmod 755 "$root"
mkdir "$root/DEBIAN"
cat >"$root/DEBIAN/control" <<END
Package: basil
Version: $version
Architecture: amd64
Maintainer: The Basil project
Section: games
Priority: optional
Installed-Size: $(du -sk "$prefix" | cut -f1)
Depends: libc6 (>= 2.36), libstdc++6 (>= 12)
Recommends: libfathom1
Description: UCI chess engine, with tools to train and measure it
 Add /usr/bin/basil to a chess GUI. The tools are named basil-datagen,
 basil-match and so on. It needs an x86-64-v2 processor.
END
dpkg-deb --root-owner-group -Zgzip --build "$root" "$out" >/dev/null
