#!/usr/bin/env bash
# lichess-bot gives up on an option that the engine does not declare, so each
# one in the configuration must exist, even if it is commented out.
set -euo pipefail

declared=$(engine/basil uci)
settings=$(sed -n '/uci_options:/,/^$/s/^    \(.*: .*\)/\1/p' tools/lichess/config.yml)
[[ $settings == *Threads* ]]

while IFS=: read -r name value; do
  echo "$name"
  [[ $declared == *"option name ${name#'# '} type"* ]]
  [[ $name == '#'* ]] || engine/basil "setoption name $name value $value"
done <<<"$settings"
