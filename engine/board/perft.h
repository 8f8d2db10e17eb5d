// Counts move sequences, to check the move generator against published totals.

#pragma once

#include <cstdint>

#include "engine/board/position.h"

namespace basil {

// Beyond this, counts of ordinary positions overflow and take centuries.
inline constexpr int kMaxPerftDepth = 15;

// The last ply is counted in bulk, and nothing is cached.
uint64_t Perft(const Position& position, int depth);

}  // namespace basil
