// Totals over many games: where the mistakes fall, and why.

#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tools/review/game_review.h"

namespace basil {

using MistakeCounts = std::array<int64_t, kSeverities.size()>;  // By Severity.

// How one side did in some games.
struct SideTotals {
  void Add(const GameReview& review, Color side);

  int64_t games = 0;  // Unfinished ones too.
  int64_t wins = 0;
  int64_t draws = 0;
  int64_t losses = 0;
  int64_t moves = 0;
  MistakeCounts mistakes = {};
};

struct Tally {
  using Opening = std::pair<std::string, Color>;  // As that side played it.

  // Counts the moves of the judged sides.
  void Add(const GameReview& review);
  std::vector<std::pair<Opening, SideTotals>> CommonestOpeningsFirst() const;

  int64_t games = 0;
  int64_t skipped = 0;         // Broken, or of another variant.
  int64_t without_player = 0;  // Left out for that.
  std::array<int64_t, kPhaseNames.size()> moves_by_phase = {};
  std::array<MistakeCounts, kPhaseNames.size()> by_phase = {};
  std::array<MistakeCounts, kCauseNames.size()> by_cause = {};
  std::array<int64_t, kPaceNames.size()> moves_by_pace = {};
  std::array<MistakeCounts, kPaceNames.size()> by_pace = {};
  std::array<SideTotals, 2> by_color = {};
  std::map<Opening, SideTotals> by_opening = {};
};

// For a terminal.
std::string TallyTable(const Tally& tally);

}  // namespace basil
