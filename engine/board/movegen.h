// Legal moves, all at once or in two stages so that a search that cuts off on a
// capture never generates the quiet ones.

#pragma once

#include "engine/board/move.h"
#include "engine/board/position.h"

namespace basil {

MoveList LegalMoves(const Position& position);
int CountLegalMoves(const Position& position);

// These append to `moves`, split as by Position::IsNoisy. `threats` is
// Position::Threats(), which a search has at hand.
void AddNoisyMoves(const Position& position, MoveList& moves);
void AddQuietMoves(const Position& position, Bitboard threats, MoveList& moves);

// Safe for any 16 bits, such as a move from another position's hash entry.
bool IsLegal(const Position& position, Move move);

}  // namespace basil
