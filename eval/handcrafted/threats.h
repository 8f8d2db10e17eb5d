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

  const auto add = [&](Term term, Bitboard targets, Bitboard second_row) {
    for (const Square square : Squares(targets & victims)) {
      sink.AddAt(
          kUs, term,
          5 * Contains(second_row, square) + TypeOf(position.at(square)));
    }
  };
  add("pawn_threat", ours.by[kPawn], 0);
  add("knight_threat", ours.by[kKnight], ~defended);
  add("bishop_threat", ours.by[kBishop], ~defended);
  add("rook_threat", ours.by[kRook], ~defended);
  add("queen_threat", ours.by[kQueen], ~defended);
  add("king_threat", ours.by[kKing] & ~defended, 0);

  const Bitboard empty = ~position.occupied();
  Bitboard pushes = Shift(position.pieces(kUs, kPawn), Forward(kUs)) & empty;
  pushes |= Shift(pushes & RankMask(kUs, 2), Forward(kUs)) & empty;
  pushes &= ~theirs.by[kPawn] & (ours.any | ~theirs.any);
  sink.Add(kUs, "pawn_push_threat",
           Count(AllPawnAttacks(kUs, pushes) & position.officers(~kUs)));

  sink.Add(kUs, "restricted_squares",
           Count(ours.twice & theirs.any & ~theirs.twice));
  AddQueenHarassment<kUs>(
      position, ours,
      ~(position.pieces(kUs, kPawn) | theirs.by[kPawn] | theirs.twice), sink);
}

}  // namespace basil
