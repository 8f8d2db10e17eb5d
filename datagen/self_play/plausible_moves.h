// Opening moves that are nearly as cheap as random ones, but lead to positions
// like those of real games.

#pragma once

#include "engine/base/random.h"
#include "engine/board/position.h"
#include "eval/evaluator.h"

namespace basil {

// Plays `plies` moves, or as many as there are. Each is drawn at random, with
// a strong bias toward those that `evaluator` likes.
Position AfterPlausibleMoves(Position position, int plies, Evaluator& evaluator,
                             Random& random);

}  // namespace basil
