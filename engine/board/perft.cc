#include "engine/board/perft.h"

#include "engine/board/movegen.h"

namespace basil {

uint64_t Perft(const Position& position, int depth) {
  if (depth <= 0) return 1;
  if (depth == 1) return CountLegalMoves(position);
  uint64_t total = 0;
  for (const Move move : LegalMoves(position)) {
    total += Perft(position.After(move), depth - 1);
  }
  return total;
}

std::optional<uint64_t> PerftInPieces(
    const Position& position, int depth,
    const std::function<bool(uint64_t)>& go_on) {
  constexpr int kPieceDepth = 4;
  if (depth <= kPieceDepth) {
    const uint64_t count = Perft(position, depth);
    return go_on(count) ? std::optional(count) : std::nullopt;
  }
  uint64_t total = 0;
  for (const Move move : LegalMoves(position)) {
    const auto count = PerftInPieces(position.After(move), depth - 1, go_on);
    if (!count) return std::nullopt;
    total += *count;
  }
  return total;
}

}  // namespace basil
