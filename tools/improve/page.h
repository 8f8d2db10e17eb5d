// The page that follows an `improve` run.

#pragma once

#include <string>

#include "engine/arena/statistics/statistics.h"
#include "tools/improve/history.pb.h"

namespace basil {

inline constexpr const char* kHistoryPageTitle = "Self-improvement";

// Of the duel against the champion, and of the match against the fixed
// opponent.
Pentanomial PairsOf(const improve::Round& round);
Pentanomial RatingPairsOf(const improve::Round& round);

// Such as "+35 ± 20 Elo in 400 games".
std::string DescribeMatch(const Pentanomial& pairs);
std::string DescribeDuel(const improve::Round& round);

// Elo above the fixed opponent by hours and by positions, and a table of the
// rounds.
std::string HistoryPage(const improve::History& history);

}  // namespace basil
