#!/usr/bin/env bash
# A run that is killed and then given again ends as an unbroken one does.
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR

for folder in engine tools/*; do PATH=$PWD/$folder:$PATH; done
samples=$PWD/testdata
cd "$TEST_TMPDIR"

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
"${play[@]}" --dir=whole >/dev/null
killed_once KILL broken/games.pgn 5000 "${play[@]}" --dir=broken >summary
cmp summary broken/score.txt
diff <(grep -v Engine: whole/score.txt) <(grep -v Engine: summary)
diff <(moves whole/games.pgn) <(moves broken/games.pgn)
grep -q 'Games: *22' <("${play[@]}" --dir=broken --games=22)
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

# A stored checkpoint of the same run.
mkdir stored
cat "$samples/tuning-v1.ckpt" >stored/tuning.ckpt
"${fit[@]}" --out=stored 2>log
grep -q 'epoch 300' log
[[ $(grep -c 'epoch   0' log) == 0 ]]
