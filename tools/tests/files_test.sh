#!/usr/bin/env bash
# No program loses a user's file, and each reads files as users have them.
set -euo pipefail
source tools/tests/common.sh
cp "$samples/games-v1.pb" games.pb
cp "$samples/review.pgn" mine.pgn
cp "$samples/network-v1.nnue" net.nnue
chmod u+w games.pb mine.pgn net.nnue
echo '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' >openings.epd

# keeps FILE COMMAND...
keeps() {
  cp "$1" before
  refuses --force "${@:2}"
  cmp "$1" before
}

twice() { "$@" && "$@"; }

# Files of others.
datagen --out=run --games=2 --nodes=50
shard=run/games-00000-of-00001.pb
keeps mine.pgn book build --out=mine.pgn games.pb
keeps mine.pgn data import --out=mine.pgn "$samples/review.pgn"
keeps "$shard" data import --out="$shard" mine.pgn
keeps mine.pgn data export --format=pgn --out=mine.pgn games.pb
keeps "$shard" data export --format=viri --out="$shard" games.pb
keeps openings.epd match basil basil --nodes=9 --games=2 --openings=openings.epd --pgn=openings.epd
keeps net.nnue match basil basil --nodes=9 --games=2 --pgn=net.nnue
mkdir site
for name in index.html report.html loss.svg calibration.svg; do echo '<html>Mine' >site/$name; done
keeps site/index.html review mine.pgn --out=site --nodes=9
keeps site/index.html improve --dir=site --hours=0
keeps site/index.html spsa --dir=site --games=16 --nodes=9
keeps site/report.html tune --out=site games.pb
keeps site/loss.svg train --out=site games.pb
keeps site/calibration.svg wdl --out=site games.pb
review mine.pgn --out=site --nodes=9 --force
grep -q 'Game review' site/index.html

# A program's own output may be replaced, unless it is also the input.
twice book build --out=book.bin mine.pgn
twice data import --out=imported.pb mine.pgn
for format in text bullet plain positions viri pgn; do
  twice data export --format=$format --out=out.$format games.pb
done
twice match basil basil --nodes=9 --games=2 --pgn=match.pgn
twice review mine.pgn --out=report --nodes=9
twice train --out=net --width=32 --epochs=1 games.pb
twice tune --out=tuned --epochs=1 games.pb
keeps net/network.nnue train --out=net --start=net/network.nnue games.pb
keeps tuned/weights.txt tune --out=tuned --start=tuned/weights.txt games.pb
keeps report/annotated.pgn review report/annotated.pgn --out=report --nodes=9

echo earlier >all.txt
data export --format=text --out=/dev/stdout games.pb >>all.txt
cmp all.txt <(echo earlier && cat out.text)

# Unfinished work does not cost an earlier result.
cp tuned/weights.txt before
tune --out=tuned --epochs=10000 games.pb 2> >(read -r && kill -TERM "$(cat pid)" && cat >/dev/null) &
echo $! >pid
wait $! || [[ $? == 130 ]]
cmp tuned/weights.txt before
[[ -s tuned/interrupted/weights.txt ]]
refuses 'epochs: 10000 -> 5' tune --out=tuned --epochs=5 games.pb
rm tuned/tuning.ckpt
cp report/index.html before
refuses 'not text' review - --out=report --nodes=9 < <(cat mine.pgn mine.pgn && printf '\n\nx\0x\n')
cmp report/index.html before
[[ -s report/interrupted/index.html ]]
refuses '9 nodes a position -> ' review mine.pgn --out=report --nodes=10
review mine.pgn --out=report --nodes=10 --force

tune --out=worse --epochs=3 --learning_rate=100 --held_out=0 games.pb 2>log
grep -q 'fit worse' log
BUILD_WORKSPACE_DIRECTORY=$PWD refuses "played by 'nnue'" wdl --out=chances --install=pesto run

for junk in first second; do
  echo $junk >>imported.pb
  data repair imported.pb
done
grep -q first imported.pb.damaged
grep -q second imported.pb.damaged.2

# Compressed files and pipes.
gzip -c mine.pgn | book build --out=piped.bin -
cmp book.bin piped.bin
mkdir packed
gzip -c games.pb >packed/games.pb.gz
data export --format=text --out=- packed | cmp - out.text
tune --out=piped --epochs=1 <(gzip -c games.pb)
cmp piped/weights.txt tuned/weights.txt
train --out=piped --width=32 --epochs=1 - <packed/games.pb.gz
cmp piped/network.nnue net/network.nnue
gzip -c "$samples/typed/nul-at-line-end.epd" | perft -
iconv -t UTF-16 "$samples/typed/german-letters.pgn" >german.pgn
review german.pgn --out=german --nodes=9 --encoding=UTF-16 --pieces=KDTLS --player=' white '

# Files of the wrong kind.
refuses 'a network' data stats net.nnue
refuses 'a network' review net.nnue --out=report
refuses 'a Polyglot book' review book.bin --out=report
refuses 'a PGN file' book list mine.pgn
refuses 'a PGN file' perft mine.pgn
refuses 'a PGN file' tune --out=tuned mine.pgn
refuses 'a PGN file' datagen --out=other --eval=mine.pgn
refuses 'FEN or EPD' data import --out=other.pb openings.epd
refuses 'a .pb file of games' train --out=other --start=games.pb games.pb

[[ -z $(find . -name '*.part*') ]]
