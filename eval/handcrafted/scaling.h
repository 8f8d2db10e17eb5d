// Drawish endings: what shrinks or swells the lead of the side that is ahead.

#pragma once

#include "eval/endgame/facts.h"
#include "eval/handcrafted/terms.h"

namespace basil {

template <typename Sink>
BASIL_PROFILED void AddScaleTerms(const Position& position, Color leader,
                                  Bitboard passed, Sink& sink) {
  const int pawns = Count(position.pieces(leader, kPawn));
  const int ours = NonPawnMaterial(position, leader);
  const int theirs = NonPawnMaterial(position, ~leader);
  const int non_pawn_pieces = Count(position.non_pawn_pieces(kWhite) |
                                    position.non_pawn_pieces(kBlack));

  if (pawns <= 4) sink.AddAt(leader, "scale_few_pawns", pawns);
  if (pawns == 0 && ours - theirs <= 3) {
    sink.AddAt(leader, "scale_no_pawns", ours > 3);
  }
  if (HasOppositeBishops(position)) {
    sink.AddAt(leader, "scale_opposite_bishops", non_pawn_pieces > 2);
  }
  sink.Add(leader, "scale_one_wing", PawnsOnOneWing(position));
  sink.Add(leader, "scale_passers", Count(passed & position.pieces(leader)));
  sink.Add(leader, "scale_pawn_ending", non_pawn_pieces == 0);
  sink.Add(leader, "scale_level_pieces",
           non_pawn_pieces == 2 && ours == theirs &&
               pawns <= Count(position.pieces(~leader, kPawn)) + 1);
}

}  // namespace basil
