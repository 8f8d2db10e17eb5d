// Endgame facts that make a win more or less likely without settling it. An
// evaluation gives them weights.

#pragma once

#include <algorithm>

#include "engine/board/position.h"

namespace basil {

inline Bitboard PassedPawnsOf(const Position& position, Color us) {
  const Bitboard stopped = Ahead(~us, position.pieces(~us, kPawn));
  return position.pieces(us, kPawn) & ~stopped & ~Beside(stopped);
}

// The rule of the square: nothing but the enemy king could stop this passed
// pawn, and it is too far away.
inline bool OutrunsKing(const Position& position, Color us, Square pawn) {
  if (position.non_pawn_pieces(~us)) return false;
  if (Ahead(us, Bit(pawn)) & position.occupied()) return false;
  const Square promotion = Relative(us, MakeSquare(FileOf(pawn), 7));
  const int pushes = std::min(5, 7 - RelativeRank(us, pawn));
  return pushes <
         Distance(position.king(~us), promotion) - (position.turn() != us);
}

// One bishop each, on different shades.
inline bool HasOppositeBishops(const Position& position) {
  const Bitboard bishops = position.pieces(kBishop);
  return Count(bishops) == 2 && Count(bishops & kDarkSquares) == 1 &&
         Count(bishops & position.pieces(kWhite)) == 1;
}

// In pawns: 3 for a minor piece, 5 for a rook, 9 for a queen.
inline int NonPawnMaterial(const Position& position, Color color) {
  return 3 * Count(position.non_pawn_pieces(color)) +
         2 * Count(position.pieces(color, kRook)) +
         6 * Count(position.pieces(color, kQueen));
}

inline bool PawnsOnOneWing(const Position& position) {
  constexpr Bitboard kQueenside = FilesOf(0x0f);
  const Bitboard pawns = position.pieces(kPawn);
  return !(pawns & kQueenside) || !(pawns & ~kQueenside);
}

}  // namespace basil
