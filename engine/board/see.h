// Static exchange evaluation: the material that a move wins or loses if both
// sides keep capturing on its target square for as long as it pays.

#pragma once

#include <array>

#include "engine/board/position.h"

namespace basil {

// By PieceType, kNoPieceType included.
inline constexpr std::array<int, 7> kSeeValue = {100, 300, 300, 500, 900, 0, 0};

// Whether the exchange yields `threshold` or more. It stops as soon as that is
// settled. Pinned pieces stay on their line, and pawns promote to queens.
bool SeeAtLeast(const Position& position, Move move, int threshold);

// The exact yield. Several times slower.
int See(const Position& position, Move move);

}  // namespace basil
