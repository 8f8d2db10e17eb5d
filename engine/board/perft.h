// Counts move sequences, to check the move generator against published totals.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "engine/board/position.h"

namespace basil {

// Beyond this, counts of ordinary positions overflow and take centuries.
inline constexpr int kMaxPerftDepth = 15;

// The last ply is counted in bulk, and nothing is cached.
uint64_t Perft(const Position& position, int depth);

// The same in pieces of a few milliseconds. Each piece's count goes to `go_on`,
// which may give up.
std::optional<uint64_t> PerftInPieces(
    const Position& position, int depth,
    const std::function<bool(uint64_t)>& go_on);

}  // namespace basil
