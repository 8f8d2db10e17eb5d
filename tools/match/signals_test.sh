#!/bin/bash
# Ends a match in the middle of its second game, and looks at what is left.
set -eu
trap 'echo "failed: $BASH_COMMAND"; cat "$dir"/out' ERR

running() { grep -qs '^State:.[^Z]' "/proc/$1/status"; }

# The second engine mates as Black, and hangs as White.
end_match_with() {
  dir=$(mktemp -d -p "$TEST_TMPDIR")
  local engine=engine/arena/uci_client/fake_engine.sh,Log=$dir/log pid
  tools/match/match "$engine,Script=f2f3 e7e5 g2g4" "$engine,Script=hang e7e5 - d8h4" \
    --depth=1 --random_plies=0 --pgn="$dir/pgn" >"$dir/out" 2>&1 &
  until [[ $(grep -cs '^go' "$dir/log") == 5 ]]; do sleep 0.02; done
  kill "-$1" $!
  status=0
  wait $! || status=$?

  while read -r _ pid; do
    while running "$pid"; do sleep 0.02; done
  done < <(grep '^pid' "$dir/log")
  [[ $(grep -c Event "$dir/pgn") == 1 ]]
  grep -q '0-1$' "$dir/pgn"
}

end_match_with INT
[[ $status == 130 ]]
grep -q 'Score:   +0 =0 -1' "$dir/out"

end_match_with KILL
[[ $status == 137 ]]
