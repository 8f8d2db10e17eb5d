// Starts for games that teach endings. Short searches decide most games before
// they get that far, yet endings are where real games lose the most points.

#pragma once

#include "engine/base/random.h"
#include "engine/board/position.h"

namespace basil {

// Takes off pairs of like men at random, and half the time one pawn more.
// Nobody may then castle.
Position TradedDown(const Position& position, Random& random);

}  // namespace basil
