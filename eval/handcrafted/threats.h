// Attacks on enemy pieces, present and one move away.

#pragma once

#include "eval/handcrafted/attack_map.h"
#include "eval/handcrafted/terms.h"

namespace basil {

template <Color kUs, typename Sink>
void AddQueenHarassment(const Position& position, const SideAttacks& ours,
                        Bitboard safe, Sink& sink) {
  const Bitboard queens = position.pieces(~kUs, kQueen);
  if (Count(queens) != 1) return;
  for (const PieceType type : {kKnight, kBishop, kRook}) {
    // The queen could take a slider that stood there undefended.
    const Bitboard posts = Attacks(type, Lowest(queens), position.occupied()) &
                           safe & (type == kKnight ? kAllSquares : ours.twice);
    sink.AddAt(kUs, "queen_harassed", type - kKnight,
               Count(posts & ours.by[type]));
  }
}

template <Color kUs, typename Sink>
BASIL_PROFILED void AddThreatTerms(const Position& position,
                                   const AttackMap& attacks, Sink& sink) {
  const SideAttacks& ours = attacks[kUs];
  const SideAttacks& theirs = attacks[~kUs];
  const Bitboard victims = position.pieces(~kUs) & ~position.pieces(kKing);
  const Bitboard defended =
      theirs.by[kPawn] | theirs.twice | (theirs.any & ~ours.twice);

  // One loop, not one for each attacker: every loop costs a mispredicted
  // branch.
  for (const Square square : Squares(victims & ours.any)) {
    const int victim = TypeOf(position.at(square));
    const bool loose = !Contains(defended, square);
    const auto by = [&](PieceType type) {
      return Contains(ours.by[type], square);
    };
    sink.AddAt(kUs, "pawn_threat", victim, by(kPawn));
    sink.AddAt(kUs, "knight_threat", 5 * loose + victim, by(kKnight));
    sink.AddAt(kUs, "bishop_threat", 5 * loose + victim, by(kBishop));
    sink.AddAt(kUs, "rook_threat", 5 * loose + victim, by(kRook));
    sink.AddAt(kUs, "queen_threat", 5 * loose + victim, by(kQueen));
    sink.AddAt(kUs, "king_threat", victim, loose * by(kKing));
  }

  const Bitboard empty = ~position.occupied();
  Bitboard pushes = Shift(position.pieces(kUs, kPawn), Forward(kUs)) & empty;
  pushes |= Shift(pushes & RankMask(kUs, 2), Forward(kUs)) & empty;
  pushes &= ~theirs.by[kPawn] & (ours.any | ~theirs.any);
  sink.Add(kUs, "pawn_push_threat",
           Count(AllPawnAttacks(kUs, pushes) & position.non_pawn_pieces(~kUs)));

  sink.Add(kUs, "restricted_squares",
           Count(ours.twice & theirs.any & ~theirs.twice));
  AddQueenHarassment<kUs>(
      position, ours,
      ~(position.pieces(kUs, kPawn) | theirs.by[kPawn] | theirs.twice), sink);
}

}  // namespace basil
