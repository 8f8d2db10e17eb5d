// The random numbers whose exclusive-or is a position's key.

#pragma once

#include <array>

#include "engine/base/random.h"
#include "engine/board/types.h"

namespace basil {

struct Zobrist {
  std::array<std::array<Key, 64>, kPieceCount> piece;
  std::array<Key, 64> castling_rook;
  std::array<Key, 8> en_passant_file;
  Key black_to_move;
};

inline constexpr Zobrist kZobrist = [] {
  Random random(0xba511);
  Zobrist keys{};
  for (auto& squares : keys.piece) {
    for (Key& key : squares) key = random.Next();
  }
  for (Key& key : keys.castling_rook) key = random.Next();
  for (Key& key : keys.en_passant_file) key = random.Next();
  keys.black_to_move = random.Next();
  return keys;
}();

}  // namespace basil
