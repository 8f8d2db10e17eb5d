// Names what the handcrafted evaluation holds against a position.

#pragma once

#include "engine/board/position.h"
#include "eval/evaluator.h"
#include "tools/review/reason.h"

namespace basil {

// The one or two themes in which `played` is furthest behind `better` for
// `mover`. Both are the ends of lines.
Reason PositionalReason(Color mover, const Position& better,
                        const Position& played, const Model& handcrafted);

}  // namespace basil
