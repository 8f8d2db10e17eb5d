#!/usr/bin/env bash
# A change that is not meant to alter play must keep the bench's node count. One
# that is updates bench_nodes.txt, and says `Bench: N` in its commit.
#
# Usage: bench_test.sh [COMMAND THAT STARTS THE ENGINE]
set -euo pipefail

expected=$(<engine/bench_nodes.txt)
read -r nodes _ < <("${@:-engine/basil}" bench | tail -n 1)
echo "bench searched $nodes nodes; engine/bench_nodes.txt says $expected"
[[ $nodes == "$expected" ]]
