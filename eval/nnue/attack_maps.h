// A board as sets of squares, and what each kind of piece attacks on it. The
// threat inputs and the relations are both read from these.

#pragma once

#include <array>

#include "engine/board/position.h"

namespace basil {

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

  // The squares whose contents are not the same in both.
  Bitboard Differences(const PieceSets& other) const {
    Bitboard squares = colors[kWhite] ^ other.colors[kWhite];
    for (const PieceType type : kPieceTypes)
      squares |= types[type] ^ other.types[type];
    return squares;
  }

  std::array<Bitboard, 2> colors = {};
  std::array<Bitboard, 6> types = {};
};

// What one side attacks or defends.
struct Coverage {
  Coverage() = default;
  [[gnu::always_inline]] Coverage(const PieceSets& board, Color us) {
    const Bitboard pawns = board.pieces(us, kPawn);
    by[kPawn] = any = AllPawnAttacks(us, pawns);
    twice = DoublePawnAttacks(us, pawns);
    Record(kKing, KingAttacks(board.king(us)));
#pragma GCC unroll 4
    for (const PieceType type : {kKnight, kBishop, kRook, kQueen}) {
      for (const Square from : Squares(board.pieces(us, type))) {
        Record(type, Attacks(type, from, board.occupied()));
      }
    }
  }

  void Record(PieceType type, Bitboard attacks) {
    by[type] |= attacks;
    twice |= any & attacks;
    any |= attacks;
  }

  std::array<Bitboard, 6> by = {};
  Bitboard any = 0;
  Bitboard twice = 0;
};

// By colour.
using AttackMaps = std::array<Coverage, 2>;

[[gnu::always_inline]] inline AttackMaps AttackMapsOf(const PieceSets& board) {
  return {Coverage(board, kWhite), Coverage(board, kBlack)};
}

}  // namespace basil
