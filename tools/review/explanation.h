// Finds the reason for a mistake by comparing two lines of play.

#pragma once

#include "engine/game/game.h"
#include "engine/search/searcher.h"
#include "eval/evaluator.h"
#include "tools/review/reason.h"

namespace basil {

// Both lines start in the game's position and are scored for its mover;
// `played` is the mistake and then its refutation. The first that applies of
// mate, a draw, material, and the terms of the `handcrafted` model.
Reason ExplainMistake(const Game& game, const Line& better, const Line& played,
                      const Model& handcrafted);

}  // namespace basil
