#!/usr/bin/env bash
# Under a memory limit, the engine takes fewer threads than asked, says so, and plays.
set -euo pipefail

for kilobytes in 300000 1000000 2000000; do
  reply=$(ulimit -v "$kilobytes" && engine/basil "setoption name Threads value 256" "go depth 3" "go depth 3")
  echo "$reply"
  grep -q "no room for 256 threads" <<<"$reply"
  [[ $(grep -c ^bestmove <<<"$reply") == 2 ]]
done
