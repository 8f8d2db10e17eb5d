// A match between UCI engines, or a tournament of such matches, several games
// at a time.

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "engine/arena/match_openings.h"
#include "engine/arena/referee.h"
#include "engine/arena/statistics/statistics.h"

namespace basil {

using Pairing = std::array<const EngineSpec*, 2>;

struct MatchPlan {
  std::vector<EngineSpec> AllEngines() const;
  // They point into this plan.
  std::vector<Pairing> Pairings() const;

  std::array<EngineSpec, 2> engines;
  Openings openings;
  int64_t games = 0;  // For each pairing.
  // The first engine has the move in each opening. In a paired match the
  // opening is then played again with the colours swapped.
  bool paired = true;
  int concurrency = 1;
  GameRules rules;
  std::optional<Sprt> sprt;  // Ends the match once it decides.

  // With these, all play all, or in a gauntlet the first plays the others.
  std::vector<EngineSpec> more_engines = {};
  bool gauntlet = false;
  int64_t first_opening = 0;
  TrafficLog log = nullptr;
};

struct MatchGame : PlayedGame {
  int64_t number = 0;          // From 0, in its pairing's order.
  Color first_color = kWhite;  // The first engine's.
  int pairing = 0;
};

// The results so far, from the first engine's side.
struct MatchScore {
  using TerminationCounts = std::array<int64_t, kEndingCount>;

  void Add(const MatchGame& game, bool paired);
  int64_t games() const { return wins + draws + losses; }

  int64_t wins = 0;
  int64_t draws = 0;
  int64_t losses = 0;
  Pentanomial pairs = {};
  std::map<int64_t, int> half_played_pairs;  // To their first half points.
  TerminationCounts terminations = {};
  std::array<TerminationCounts, 2> faults = {};  // By engine.
  std::array<SearchTotals, 2> searches;          // By engine.
  std::set<int64_t> numbers;                     // Of the games.
};

// Called after each game, one call at a time. An error ends the match.
using GameObserver = std::function<absl::Status(const MatchGame&)>;

// Plays the games that `score` lacks. Adds each to `score` and then shows it to
// `observer`, so the score is good whatever is returned: kCancelled on Ctrl-C,
// why an engine would not start, or a table's damage. An engine at fault is
// started anew.
absl::Status RunMatch(const MatchPlan& plan, MatchScore& score,
                      const GameObserver& observer);

// The same with a score for each pairing. They take turns, two games at a time.
absl::Status RunMatches(const MatchPlan& plan, std::span<MatchScore> scores,
                        const GameObserver& observer);

}  // namespace basil
