// Openings made of random moves, so that deterministic players vary their
// games.

#pragma once

#include <optional>

#include "engine/base/random.h"
#include "engine/board/position.h"

namespace basil {

// The position after `plies` uniformly random moves, or nothing if the game
// ended on the way.
std::optional<Position> RandomOpening(const Position& start, int plies,
                                      Random& random);

}  // namespace basil
