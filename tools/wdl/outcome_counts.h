// How games ended, counted by the score and material of their positions.

#pragma once

#include <cstdint>
#include <map>

#include "engine/game/game.h"

namespace basil {

class OutcomeCounts {
 public:
  // Scores are rounded to this, and those beyond the limit count as the limit.
  static constexpr int kScoreStep = 4;
  static constexpr int kScoreLimit = 2000;

  struct Situation {
    int score;
    int material;
    auto operator<=>(const Situation&) const = default;
  };
  struct Outcomes {
    double total() const { return wins + draws + losses; }

    double wins = 0;
    double draws = 0;
    double losses = 0;
  };

  // Counts the position once from each side.
  void Add(int white_score, int material, Result result);

  const std::map<Situation, Outcomes>& cells() const { return cells_; }
  int64_t positions() const { return positions_; }

 private:
  std::map<Situation, Outcomes> cells_;
  int64_t positions_ = 0;
};

}  // namespace basil
