// Finds the reason for a mistake: the first claim that passes its test.

#pragma once

#include "engine/game/game.h"
#include "tools/review/inquiry.h"

namespace basil {

// Both lines start in the game's position and are scored for its mover;
// `played` is the mistake and then its refutation. If no claim holds, the only
// one is kBetterLine.
Claims ExplainMistake(const Game& game, const Line& better, const Line& played,
                      const Prober& probe);

}  // namespace basil
