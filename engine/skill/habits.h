// What people play without calculating: the main openings, and moves that look
// natural.

#pragma once

#include <optional>

#include "engine/base/random.h"
#include "engine/game/game.h"

namespace basil {

// The next move of a well-known opening, if the game has followed one so far.
std::optional<Move> RepertoireMove(const Game& game, Random& random);

// The logarithm of how much likelier a person is to choose `move` than an
// ordinary move that is as good. `last_move` is the opponent's, or kNoMove.
double Naturalness(const Position& position, Move last_move, Move move);

}  // namespace basil
