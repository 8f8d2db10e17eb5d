// How one side did in some games.

#pragma once

#include <array>
#include <cstdint>

#include "tools/review/game_review.h"

namespace basil {

using MistakeCounts = std::array<int64_t, kSeverities.size()>;  // By Severity.

struct SideTotals {
  void Add(const GameReview& review, Color side);
  void Add(const SideTotals& more);

  int64_t games = 0;  // Unfinished ones too.
  int64_t wins = 0;
  int64_t draws = 0;
  int64_t losses = 0;
  int64_t moves = 0;
  MistakeCounts mistakes = {};
};

}  // namespace basil
