// What a quiet move does at first sight, before history has an opinion of it.

#pragma once

#include <array>

#include "engine/board/position.h"

namespace basil {

// Where a piece of the mover's would attack the enemy king.
inline Bitboard CheckingSquares(const Position& position, PieceType type) {
  const Color them = ~position.turn();
  if (type == kKing) return 0;
  return type == kPawn
             ? PawnAttacks(them, position.king(them))
             : Attacks(type, position.king(them), position.occupied());
}

// Discovered checks, and those by castling or promotion, are not seen.
inline bool GivesDirectCheck(const Position& position, Move move) {
  return Contains(CheckingSquares(position, TypeOf(position.at(move.from()))),
                  move.to());
}

// The squares that all quiet moves of a node are judged by.
class Tactics {
 public:
  // `threats` is position.Threats().
  Tactics(const Position& position, Bitboard threats)
      : position_(position), threats_(threats) {
    for (const PieceType type : {kPawn, kKnight, kBishop, kRook}) {
      checks_[type] = CheckingSquares(position, type);
    }
    checks_[kQueen] = checks_[kBishop] | checks_[kRook];

    const Color them = ~position.turn();
    Bitboard attacks = AllPawnAttacks(them, position.pieces(them, kPawn));
    by_cheaper_[kKnight] = by_cheaper_[kBishop] = attacks;
    attacks |= EnemyAttacks(kKnight) | EnemyAttacks(kBishop);
    by_cheaper_[kRook] = attacks;
    by_cheaper_[kQueen] = attacks | EnemyAttacks(kRook);
  }

  bool IsDirectCheck(Move move) const {
    return Contains(checks_[Mover(move)], move.to());
  }
  bool IsSafeCheck(Move move) const {
    return Contains(checks_[Mover(move)] & ~threats_, move.to());
  }

  // 1 for fleeing a cheaper piece's attack, and -1 for walking into one.
  int Escape(Move move) const {
    const Bitboard danger = by_cheaper_[Mover(move)];
    return Contains(danger, move.from()) - Contains(danger, move.to());
  }

 private:
  PieceType Mover(Move move) const { return TypeOf(position_.at(move.from())); }

  Bitboard EnemyAttacks(PieceType type) const {
    Bitboard attacks = 0;
    for (const Square from :
         Squares(position_.pieces(~position_.turn(), type))) {
      attacks |= Attacks(type, from, position_.occupied());
    }
    return attacks;
  }

  const Position& position_;
  Bitboard threats_;
  // By the type of the piece that moves.
  std::array<Bitboard, 6> checks_ = {};
  std::array<Bitboard, 6> by_cheaper_ = {};
};

}  // namespace basil
