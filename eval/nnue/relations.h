// Inputs that count how the pieces stand to one another: mobility, threats,
// checks, pins, and pairs of pawns. A network would need very many games to
// work these out from the pieces' squares, but it learns what a count is worth
// from few.
//
// Stored networks depend on the exact counts and on their order.

#pragma once

#include <array>
#include <cstdint>

#include "engine/board/position.h"
#include "eval/nnue/architecture.h"

namespace basil {

// No relation input is larger.
inline constexpr int kMaxRelationInput = 1 << 13;

// A board with both kings and up to 16 pieces a side. It need not be playable.
struct PieceSets {
  PieceSets() = default;
  explicit PieceSets(const Position& position)
      : colors{position.pieces(kWhite), position.pieces(kBlack)} {
    for (const PieceType type : kPieceTypes)
      types[type] = position.pieces(type);
  }

  void Add(Piece piece, Square square) {
    colors[ColorOf(piece)] |= Bit(square);
    types[TypeOf(piece)] |= Bit(square);
  }

  Bitboard occupied() const { return colors[kWhite] | colors[kBlack]; }
  Bitboard pieces(Color color, PieceType type) const {
    return colors[color] & types[type];
  }
  Square king(Color color) const { return Lowest(pieces(color, kKing)); }

  std::array<Bitboard, 2> colors = {};
  std::array<Bitboard, 6> types = {};
};

// Writes kRelationInputs values: the mover's half, and then the opponent's.
void CountRelations(const PieceSets& board, Color mover, int16_t* inputs);

}  // namespace basil
