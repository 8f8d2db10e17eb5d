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

}  // namespace basil
