#!/usr/bin/env bash
# Runs the Windows programs under Wine, with paths as Windows users have them.
#
# Usage: windows_test.sh basil.exe basil-review.exe
set -euo pipefail
export WINEPREFIX=$TEST_TMPDIR/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
trap 'wineserver --kill || true' EXIT

engine/bench_test.sh wine "$1"

folder="$TEST_TMPDIR/Zoë's échecs ♞"
mkdir "$folder"
cp "$@" testdata/network-v1.nnue testdata/review.pgn "$folder"
cd "$folder"
windows_folder="Z:${folder//\//\\}"

printf 'setoption name EvalFile value %s\\network-v1.nnue\r\nsetoption name Threads value 2\r\ngo depth 8\r\n' "$windows_folder" |
  wine basil.exe | tee replies
grep -q 'info string loaded nnue' replies
grep -q '^bestmove' replies

gzip review.pgn
for _ in first again; do
  wine basil-review.exe "$windows_folder\\review.pgn.gz" --out='rapport é' --nodes=2000
  grep -q 'Allows mate in 1' 'rapport é/annotated.pgn'
done
[[ $(find "rapport é" -type f | wc -l) == 3 ]]

cp review.pgn.gz copy.pgn.gz
wine basil-review.exe '*.pgn.gz' --out=both --nodes=100
grep -q 'and 1 more' both/index.html
wine basil-review.exe --version | grep -q Basil

printf '[White "\xc8\xe2\xe0\xed"]\n\n1. e4 *\n' | wine basil-review.exe - --encoding=windows-1251 --out=piped --nodes=100
grep -q 'Иван' piped/annotated.pgn
