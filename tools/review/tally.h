// Totals over many games: where the mistakes fall, and why.

#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "tools/review/habits.h"
#include "tools/review/repertoire.h"
#include "tools/review/side_totals.h"

namespace basil {

struct Tally {
  // Counts the moves of the judged sides.
  void Add(const GameReview& review);

  int64_t games = 0;
  int64_t skipped = 0;         // Broken, or of another variant.
  int64_t without_player = 0;  // Left out for that.
  std::array<int64_t, kPhaseNames.size()> moves_by_phase = {};
  std::array<MistakeCounts, kPhaseNames.size()> by_phase = {};
  std::array<MistakeCounts, kCauseNames.size()> by_cause = {};
  std::array<int64_t, kPaceNames.size()> moves_by_pace = {};
  std::array<MistakeCounts, kPaceNames.size()> by_pace = {};
  std::array<SideTotals, 2> by_color = {};
  Repertoire openings = {};
  Habits habits = {};
};

// For a terminal.
std::string TallyTable(const Tally& tally);

}  // namespace basil
