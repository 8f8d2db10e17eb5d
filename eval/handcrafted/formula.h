// The order in which the modules run, and how their sums become one score:
//
//   lead  = Blend(score terms + curve(White's danger) - curve(Black's danger))
//   score = lead * clamp(kFullScale + Blend(the leader's scale terms)) /
//   kFullScale

#pragma once

#include "eval/handcrafted/king_safety.h"
#include "eval/handcrafted/passed_pawns.h"
#include "eval/handcrafted/pawns.h"
#include "eval/handcrafted/pieces.h"
#include "eval/handcrafted/scaling.h"
#include "eval/handcrafted/threats.h"

namespace basil {

inline constexpr int kFullScale = 128;
// Never nothing, so that the search still sees which way is forward.
inline constexpr int kMinScale = 2;
inline constexpr int kMaxScale = 256;

inline constexpr int kCurveOffset = Term("danger_curve").offset;

// Returns both sides' passed pawns.
template <typename Sink>
Bitboard AddCacheableTerms(const Position& position, Sink& sink) {
  return AddPawnTerms<kWhite>(position, sink) |
         AddPawnTerms<kBlack>(position, sink);
}

template <typename Sink>
void AddActivityTerms(const Position& position, Bitboard passed, Sink& sink) {
  AttackMap attacks = {{{position, kWhite}, {position, kBlack}}};
  AddPieceTerms<kWhite>(position, attacks, sink);
  AddPieceTerms<kBlack>(position, attacks, sink);
  AddThreatTerms<kWhite>(position, attacks, sink);
  AddThreatTerms<kBlack>(position, attacks, sink);
  AddKingAttackTerms<kWhite>(position, attacks, sink);
  AddKingAttackTerms<kBlack>(position, attacks, sink);
  AddPasserTerms<kWhite>(position, attacks, passed, sink);
  AddPasserTerms<kBlack>(position, attacks, passed, sink);
  sink.Add(position.turn(), "tempo", 1);
}

}  // namespace basil
