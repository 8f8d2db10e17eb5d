// Names what the handcrafted evaluation holds against a position.

#pragma once

#include <optional>

#include "engine/board/position.h"
#include "eval/evaluator.h"
#include "tools/review/reason.h"

namespace basil {

// The one or two themes in which `played` is furthest behind `better` for
// `mover`. Both are the ends of lines. Nothing unless a theme accounts for a
// fair part of the centipawns lost, and can be pointed to on the board.
std::optional<Reason> PositionalReason(Color mover, const Position& better,
                                       const Position& played, int score_loss,
                                       const Model& handcrafted);

}  // namespace basil
