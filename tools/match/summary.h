// A match's score in words.

#pragma once

#include <span>
#include <string>

#include "engine/arena/match.h"

namespace basil {

// One line, such as "40 games: +12 =20 -8, Elo +34.9 +/- 70.2".
std::string ProgressLine(const MatchPlan& plan, const MatchScore& score);

// Two lines, for a plan that has an SPRT.
std::string SprtVerdict(const MatchPlan& plan, const MatchScore& score);

// The final report, a labelled line for each fact.
std::string Summary(const MatchPlan& plan, const MatchScore& score);

// These take a score for each pairing.
int64_t CountGames(std::span<const MatchScore> scores);
// The lines of a tournament's report that come before its crosstable.
std::string TournamentTotals(const MatchPlan& plan,
                             std::span<const MatchScore> scores);
std::string Summary(const MatchPlan& plan, std::span<const MatchScore> scores);

}  // namespace basil
