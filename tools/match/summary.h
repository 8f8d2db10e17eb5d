// A match's score in words.

#pragma once

#include <string>

#include "tools/match/match.h"

namespace basil {

// One line, such as "40 games: +12 =20 -8, Elo +34.9 +/- 70.2".
std::string ProgressLine(const MatchPlan& plan, const MatchScore& score);

// The final report, a labelled line for each fact.
std::string Summary(const MatchPlan& plan, const MatchScore& score);

}  // namespace basil
