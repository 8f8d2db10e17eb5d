// Ends a game early once both players' scores agree on how it will end.

#pragma once

#include <optional>

#include "engine/game/game.h"

namespace basil {

// Scores are centipawns. A run of zero plies turns that rule off.
struct AdjudicationRules {
  // Won after `win_plies` scores in a row of `win_score` or more for one side.
  int win_score = 1000;
  int win_plies = 6;
  // Drawn after `draw_plies` in a row within `draw_score` of zero, once
  // `draw_after_ply` plies have been recorded.
  int draw_score = 10;
  int draw_plies = 12;
  int draw_after_ply = 60;
  // Drawn, whatever the scores, once no more men than this are left.
  int draw_men = 0;
};

class Adjudicator {
 public:
  explicit Adjudicator(const AdjudicationRules& rules) : rules_(rules) {}

  // Call once a ply with the mover's score as seen by White, if it gave one.
  // `men` counts those that the move leaves on the board.
  std::optional<Result> Record(std::optional<int> white_score, int men = 32);

 private:
  AdjudicationRules rules_;
  int plies_ = 0;
  int white_winning_run_ = 0;
  int black_winning_run_ = 0;
  int level_run_ = 0;
};

}  // namespace basil
