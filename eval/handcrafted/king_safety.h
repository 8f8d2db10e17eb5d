// The attack on the enemy king. Its parts add up to a danger, and a curve makes
// several parts together worth more than their sum. The pawn shield is in
// pawns.h, where it can be cached.

#pragma once

#include <algorithm>

#include "eval/handcrafted/attack_map.h"
#include "eval/handcrafted/terms.h"

namespace basil {

// Centipawns for a danger. The linear part gives the tuner a slope at zero.
template <typename Number>
struct DangerCurve {
  static constexpr int kLinearUnit = 1 << 10;
  static constexpr int kSquareUnit = 1 << 17;

  Number Value(Number danger) const {
    return linear * danger / kLinearUnit +
           square * Squared(danger) / kSquareUnit;
  }

  // The derivatives of Value.
  Number ByDanger(Number danger) const {
    return linear / kLinearUnit +
           2 * square * std::max<Number>(danger, 0) / kSquareUnit;
  }
  static Number ByLinear(Number danger) { return danger / kLinearUnit; }
  static Number BySquare(Number danger) {
    return Squared(danger) / kSquareUnit;
  }

  static Number Squared(Number danger) {
    return danger * std::max<Number>(danger, 0);
  }

  Number linear;
  Number square;
};

template <Color kUs, typename Sink>
void AddChecks(const Position& position, const SideAttacks& ours, Bitboard safe,
               Sink& sink) {
  const Square king = position.king(~kUs);
  const Bitboard diagonals = BishopAttacks(king, position.occupied());
  const Bitboard lines = RookAttacks(king, position.occupied());
  const auto add = [&](PieceType type, Bitboard checks) {
    checks &= ours.by[type] & ~position.pieces(kUs);
    sink.AddAt(kUs, "danger_safe_checks", type - kKnight, Count(checks & safe));
    sink.AddAt(kUs, "danger_unsafe_checks", type - kKnight,
               Count(checks & ~safe));
  };
  add(kKnight, KnightAttacks(king));
  add(kBishop, diagonals);
  add(kRook, lines);
  add(kQueen, diagonals | lines);
}

template <Color kUs, typename Sink>
BASIL_PROFILED void AddKingAttackTerms(const Position& position,
                                       const AttackMap& attacks, Sink& sink) {
  const SideAttacks& ours = attacks[kUs];
  const SideAttacks& theirs = attacks[~kUs];
  const Bitboard weak = ours.any & ~theirs.twice &
                        (~theirs.any | theirs.by[kKing] | theirs.by[kQueen]);

  sink.Add(kUs, "danger_base", 1);
  sink.Add(kUs, "danger_no_queen", !position.pieces(kUs, kQueen));
  for (const PieceType type : {kKnight, kBishop, kRook, kQueen}) {
    sink.AddAt(kUs, "danger_attackers", type - kKnight,
               ours.zone_attackers[type]);
  }
  sink.Add(kUs, "danger_zone_attacks", ours.zone_attacks);
  sink.Add(kUs, "danger_weak_squares", Count(weak & ours.enemy_zone));
  AddChecks<kUs>(position, ours, ~theirs.any | (weak & ours.twice), sink);

  const Bitboard cover = position.pieces(~kUs, kPawn) & ours.enemy_zone;
  sink.Add(kUs, "danger_open_files", 3 - Count(FilesOf(cover) & RankMask(0)));

  constexpr Bitboard kTheirCamp = Ahead(kUs, RankMask(kUs, 2));
  const Bitboard flank = FilesOf(ours.enemy_zone) & kTheirCamp;
  sink.Add(kUs, "danger_flank_attacks",
           Count(flank & ours.any) + Count(flank & ours.twice));
  sink.Add(kUs, "danger_flank_defence",
           Count(flank & theirs.any) + Count(flank & theirs.twice));
}

}  // namespace basil
