// The page that follows an `improve` run.

#pragma once

#include <string>

#include "tools/improve/history.pb.h"
#include "tools/match/statistics.h"

namespace basil {

Pentanomial PairsOf(const improve::Round& round);

// Such as "+35 ± 20 Elo in 400 games".
std::string DescribeDuel(const improve::Round& round);

// Elo against positions and against hours, and a table of the rounds.
std::string HistoryPage(const improve::History& history);

}  // namespace basil
