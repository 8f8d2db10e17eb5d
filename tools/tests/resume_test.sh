#!/usr/bin/env bash
# A run that is killed and then given again ends as an unbroken one does.
set -euo pipefail
source tools/tests/common.sh

# killed_once SIGNAL FILE BYTES COMMAND...
# Kills the command once FILE is larger than BYTES, and then runs it again.
killed_once() {
  "${@:4}" >/dev/null &
  while kill -0 $! 2>/dev/null && [[ -z $(find "$2" -size "+$3c" 2>/dev/null) ]]; do sleep 0.01; done
  kill "-$1" $! 2>/dev/null || true
  wait $! || true
  "${@:4}"
}

play=(match basil 'basil,Evaluator=pesto' --nodes=500 --games=20)
moves() { sed -E 's/\[Date.*//' "$1" | tr '\n' ' ' | sed -E 's/ ?[0-9.]+s\}/}/g'; }
"${play[@]}" --seed=1 --dir=whole >/dev/null
killed_once KILL broken/games.pgn 5000 "${play[@]}" --seed=1 --dir=broken >summary
cmp summary broken/score.txt
diff <(grep -v Engine: whole/score.txt) <(grep -v Engine: summary)
diff <(moves whole/games.pgn) <(moves broken/games.pgn)
grep -q 'Games: *22' <(match basil 'basil,Evaluator=pesto' --dir=broken --games=22)
grep -q 'other settings' <("${play[@]}" --dir=broken --seed=2 2>&1)

solve=(epd "$samples/perft.epd" basil --nodes=20000 --list)
diff <("${solve[@]}" | head -n -2) <(killed_once HUP suite/suite.journal 600 "${solve[@]}" --dir=suite | head -n -2)

review "$samples/review.pgn" --out=whole-review --nodes=8000 --threads=1
killed_once KILL broken-review/review.journal 500 review "$samples/review.pgn" --out=broken-review --nodes=8000 --threads=1
cmp whole-review/annotated.pgn broken-review/annotated.pgn
cmp <(sort whole-review/index.html) <(sort broken-review/index.html)

fit=(tune --epochs=300 --threads=1 "$samples/games-v1.pb")
"${fit[@]}" --out=whole 2>/dev/null
killed_once KILL broken/tuning.ckpt 0 "${fit[@]}" --out=broken 2>/dev/null
cmp whole/weights.txt broken/weights.txt

# What the user does not give again comes from the folder.
cp "$samples/network-v1.nnue" start.nnue
learn=(train --start=start.nnue --epochs=300 --batch_size=16 --threads=1 "$samples/games-v1.pb")
"${learn[@]}" --out=whole 2>/dev/null
killed_once KILL broken/checkpoint.ckpt 0 "${learn[@]}" --out=broken 2>/dev/null
cmp whole/network.nnue broken/network.nnue
rm -f start.nnue broken/network.nnue
train --out=broken "$samples/games-v1.pb"
cmp whole/network.nnue broken/network.nnue
refuses 'parent: ' train --out=broken --start=nnue "$samples/games-v1.pb"

# Runs that earlier releases began, with the commands that began them.
mkdir stored
cat "$samples/tuning-v1.ckpt" >stored/tuning.ckpt
"${fit[@]}" --out=stored 2>log
grep -q 'epoch 300' log
[[ $(grep -c 'epoch   0' log) == 0 ]]
cp -rL --no-preserve=mode "$samples/runs-fe7e59b" released
cd released
grep -q '; 2 games are new' <(datagen --out=datagen --games=5 --nodes=50)
data verify datagen
grep -q 'Games: *6' <(match basil basil,Evaluator=pesto --nodes=50 --games=6 --openings=book.epd --dir=match)
[[ $(grep FEN match/games.pgn | sort | uniq -c | grep -c ' 2 ') == 3 ]]
train --out=train --start="$samples/network-v1.nnue" "$samples/games-v1.pb" 2>log
[[ -s train/network.nnue && $(grep -c '^epoch' log) == 0 ]]
