// Finds the reason for a mistake by comparing two lines of play.

#pragma once

#include "engine/game/game.h"
#include "engine/search/searcher.h"
#include "eval/evaluator.h"
#include "tools/review/reason.h"

namespace basil {

// Both lines start in the game's position and are scored for its mover;
// `played` is the mistake and then its refutation. The first that applies of a
// short mate, endgame theory, a draw, material, a long mate, and the terms of
// the `handcrafted` model. Without `score_of`, no zugzwang is recognised.
Reason ExplainMistake(const Game& game, const Line& better, const Line& played,
                      const Model& handcrafted,
                      const PositionScorer& score_of = {});

}  // namespace basil
