// How freely the passed pawns can run, given the pieces.

#pragma once

#include "eval/endgame/facts.h"
#include "eval/handcrafted/attack_map.h"
#include "eval/handcrafted/terms.h"

namespace basil {

template <Color kUs, typename Sink>
BASIL_PROFILED void AddPasserTerms(const Position& position,
                                   const AttackMap& attacks, Bitboard passed,
                                   Sink& sink) {
  const Bitboard contested = attacks[~kUs].any | position.pieces(~kUs);
  bool unstoppable = false;
  for (const Square pawn : Squares(passed & position.pieces(kUs))) {
    const int rank = RelativeRank(kUs, pawn);
    const Square stop = pawn + Forward(kUs);
    const Bitboard step = Bit(stop) & ~position.occupied();
    const Bitboard ahead = Ahead(kUs, Bit(pawn));
    const Bitboard behind = FileMask(FileOf(pawn)) & ~ahead;

    sink.AddAt(kUs, "passer_blocked", rank, !step);
    sink.AddAt(kUs, "passer_safe_step", rank, (step & ~contested) != 0);
    sink.AddAt(kUs, "passer_escorted", rank, (step & attacks[kUs].any) != 0);
    sink.AddAt(kUs, "passer_free_path", rank, !(ahead & contested));
    sink.Add(kUs, "rook_behind_passer",
             (behind & position.pieces(kUs, kRook)) != 0);
    unstoppable |= OutrunsKing(position, kUs, pawn);
  }
  sink.Add(kUs, "passer_outruns_king", unstoppable);
}

}  // namespace basil
