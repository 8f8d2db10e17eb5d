#!/bin/bash
# Runs the project's perft suite, and checks that a mismatch cannot pass.
set -u

# expect STATUS TEXT ARGUMENT...
expect() {
  local output
  output=$(tools/perft/perft "${@:3}" 2>&1)
  [[ $? == "$1" && $output == *"$2"* ]] && return
  printf 'perft %s\nshould exit with %s and say "%s":\n%s\n' "${*:3}" "$1" "$2" "$output"
  exit 1
}

expect 0 ' 0 wrong, 0 skipped' testdata/perft.epd --threads=2

# The published counts of the start position.
expect 0 'e2e4: 405385' --expect=4865609
expect 1 'mismatch: expected 401' --depth=2 --expect=401
expect 1 'bad FEN' --fen=8/8

suite=$TEST_TMPDIR/suite.epd
start='rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -'
printf 'Title\r\n%s ;d1 20 ;D2 401\r\n' "$start" >"$suite"
expect 1 'depth 2: expected 401, counted 400' "$suite"
expect 0 '1 checked, 0 wrong, 1 skipped' "$suite" --max_nodes=400
expect 0 '1 checked, 0 wrong, 1 skipped' "$suite" --depth=1
expect 1 'leave no count' "$suite" --max_nodes=1

echo '7k/5Q2/8/8/8/8/8/K7 b - - ;D32 0' >"$suite"
expect 0 '1 checked, 0 wrong' "$suite"

echo "$start ;D3 8,902" >"$suite"
expect 1 'suite.epd:1: D3 needs one count' "$suite"
echo "$start" >"$suite"
expect 1 'suite.epd:1: no perft count' "$suite"
