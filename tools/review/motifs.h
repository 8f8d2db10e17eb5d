// Names the tactics in a combination. A pattern on the board counts only if the
// line goes on to profit by it.

#pragma once

#include "tools/review/combination.h"
#include "tools/review/reason.h"

namespace basil {

// Those of the first move that has any, by the side that moves at ply `first`.
// The line should end once the material is won.
Claims FindMotifs(const Combination& line, int first);

// Whether the mover is mated on its back rank, behind its own men.
bool IsBackRankMate(const Position& position);

}  // namespace basil
