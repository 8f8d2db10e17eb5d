#!/usr/bin/env bash
# What every program must get right without being told.
set -euo pipefail
source tools/tests/common.sh
programs=(basil book data datagen epd improve match perft review spsa train tune wdl)
shard=games-00000-of-00001.pb

for program in "${programs[@]}"; do
  "$program" --version | grep -q '^Basil [0-9]'
  refuses 'could not be written' bash -c "$program --help >/dev/full"
done
refuses 'could not be written' bash -c "data stats '$samples/games-v1.pb' >/dev/full"
refuses 'could not be written' bash -c "match --rate '$samples/review.pgn' >/dev/full"

# Each new run draws a seed, which gives the same games again.
seed_in() { sed -nE 's/.*he seed is ([0-9]+).*/\1/p' "$1"; }
for name in one two; do
  datagen --out=$name --games=2 --nodes=20 2>$name.log
  improve --dir=improve-$name --hours=0 2>improve-$name.log
  match basil basil --nodes=9 --games=2 --dir=match-$name 2>match-$name.log
  spsa --dir=spsa-$name --games=2 --pairs=1 --nodes=9 2>spsa-$name.log
done
for kind in '' improve- match- spsa-; do
  [[ $(seed_in "${kind}one.log") != $(seed_in "${kind}two.log") ]]
done
[[ $(grep FEN match-one/games.pgn) != $(grep FEN match-two/games.pgn) ]]
datagen --out=one --games=4
datagen --out=again --games=4 --nodes=20 --seed="$(seed_in one.log)"
cmp one/$shard again/$shard
datagen --out=shards --games=4 --nodes=20 --shard=1/2 2>first.log
datagen --out=shards --games=4 --nodes=20 --shard=0/2 2>second.log
[[ $(seed_in first.log) == $(seed_in second.log) ]]

# Neither a copy of the games nor an export beside them is learnt from.
data export --format=positions --out=one/positions.pb one
small=(--width=32 --epochs=1 --held_out=0)
diff <(train --out=once "${small[@]}" again | grep -o 'from .*') <(train --out=twice "${small[@]}" again one | grep -o 'from .*')
diff <(tune --out=once --epochs=1 again | head -1) <(tune --out=twice --epochs=1 again one | head -1)

mkdir others
data export --format=bullet --out=others/games.data one
data stats --format=bullet others

# A signal ends the wait for input, and the reading of input without end.
stops_reading() {
  review "$1" --out=waiting &
  sleep 0.5
  kill $!
  wait $! || [[ $? == 130 ]]
}
mkfifo silent endless
exec 3<>silent
stops_reading silent
yes '' >endless &
stops_reading endless
