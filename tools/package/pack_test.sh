#!/usr/bin/env bash
# Packs scripts that print their level, and runs them through the launcher.
set -euo pipefail

builds=$TEST_TMPDIR/builds
for program in x86-64-v{2,3,4}/basil x86-64-v2/match; do
  mkdir -p "$builds/${program%/*}"
  printf '#!/bin/sh\necho %s "$@"\n' "$program" >"$builds/$program"
done
for package in basil.tar.gz basil.deb; do
  tools/package/pack.sh "$TEST_TMPDIR/$package" tools/package/launcher engine/version.h "$builds"/*/*
done

cd "$TEST_TMPDIR"
tar -xf basil.tar.gz
dpkg-deb --extract basil.deb deb
ln -s basil-*/bin/basil link

# The dynamic loader has its own idea of the processor's level.
best=$(/lib64/ld-linux-x86-64.so.2 --help | grep -m1 -oP 'x86-64-v\d(?= \(supported)')
if grep -qP '^cpu family\s*: 23$' /proc/cpuinfo; then best=x86-64-v2; fi

for engine in ./link deb/usr/bin/basil; do
  [[ $("$engine" "go depth 1") == "$best/basil go depth 1" ]]
done
[[ $(deb/usr/bin/basil-match) == x86-64-v2/match ]]
