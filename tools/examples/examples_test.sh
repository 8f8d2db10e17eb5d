#!/usr/bin/env bash
set -euxo pipefail

before_fools_mate='rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq -'
[[ $(./list_moves "$before_fools_mate" | wc -l) == 30 ]]
[[ $(./best_move "$before_fools_mate" | tail -1) == 'depth 8: d8h4' ]]
[[ $(echo '1. f3 e5 2. g4 *' | ./final_positions -) == "$before_fools_mate 0 2" ]]
[[ $(./labelled_positions ../basil/testdata/games-v1.pb | wc -l) == 415 ]]
