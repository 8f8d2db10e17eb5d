#!/usr/bin/env bash
# An engine author's day: testing a change, and scoring positions afresh.
set -euo pipefail
source tools/tests/common.sh

# An engine whose source is a script around Basil.
write_engine() {
  cat >engine.sh <<END
#!/bin/sh
# $3
[ "\$1" != bench ] || exec echo "Nodes searched  : $1"
{ echo "setoption name Evaluator value $2"; cat; } | basil
END
}
export HOME=$PWD
git init -q 'my engine' && cd 'my engine'
echo engine >.gitignore
write_engine 100 pesto first
git add . && git -c user.name=A -c user.email=a@example.org commit -qm First
change=(match --change --build='install engine.sh engine' --binary=engine)

cd .. && refuses 'not a git repository' env GIT_CEILING_DIRECTORIES="${PWD%/*}" "${change[@]}" && cd 'my engine'
echo log >>.git/info/exclude
refuses 'has the same source' "${change[@]}"
refuses "no revision 'nowhere'" "${change[@]}" nowhere
refuses 'exited with status 1' match --change --build=false

write_engine 100 pesto tidied
"${change[@]}" >../speed
grep -qE '^No change in play. Speed: [-+][0-9.]+% \+/- [0-9.]+%' ../speed

write_engine 200 nnue stronger
"${change[@]}" --nodes=300 --sprt=0,150 >../first
grep -q 'H1' ../first
grep -qx 'Bench: 200' ../first
"${change[@]}" --nodes=300 --sprt=0,150 2>../log | cmp - ../first
[[ $(grep -c Building ../log) == 0 && $(git status --short) == ' M engine.sh' && ! -e engine && -e log ]]
[[ $(grep -c '^Tested working-tree against' ../.cache/basil/changes/*/tests.txt) == 3 ]]
cd ..

# An engine that walks into the fool's mate finds a better move with a search.
printf '[White "Fool"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n' >fool.pgn
review fool.pgn --out=losses --nodes=2000 --player=Fool --engine=basil,depth=4 >tables
grep -qE ' 0.00  Opening$' tables
epd losses/losses.epd basil --depth=4 >/dev/null
grep -q 'am g4;.*c0 "search"' losses/losses.epd

# New scores do not depend on the threads, or on a stop.
data score --nodes=200 --threads=1 --out=whole.pb "$samples/games-v1.pb"
head -c $(($(wc -c <whole.pb) / 2)) whole.pb >resumed.pb
data score --nodes=200 --threads=2 --out=resumed.pb "$samples/games-v1.pb"
cmp whole.pb resumed.pb
data verify whole.pb
refuses 'name another --out' data score --nodes=300 --out=whole.pb "$samples/games-v1.pb"
refuses 'name another --out' data score --nodes=200 --every=7 --out=whole.pb "$samples/games-v1.pb"
cmp whole.pb resumed.pb

# Black mates in one.
echo 'rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2 | 7 | 0.0' >one.txt
data score --from=text --engine=basil,name=Other,depth=3 --out=one.pb one.txt
data export --format=plain --quiet_only=false --out=- one.pb | tr '\n' ' ' | grep -q 'move d8h4 score 31999'
data score --engine=basil,name=Other,depth=1 --out=other.pb "$samples/games-v1.pb"
train --out=net --width=32 --epochs=1 other.pb | grep -q 'outside sources: Other'
