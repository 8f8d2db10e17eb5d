// The reasons that endgame books give: the rule of the square, the opposition,
// zugzwang, and trading into the wrong pawn ending.

#pragma once

#include <optional>

#include "engine/search/searcher.h"
#include "tools/review/reason.h"

namespace basil {

// The arguments are as for ExplainMistake.
std::optional<Reason> EndingReason(const Position& position, const Line& better,
                                   const Line& played,
                                   const PositionScorer& score_of);

}  // namespace basil
