// Who attacks what. The pieces module fills it in as it counts mobility, and
// the later modules read it.

#pragma once

#include <algorithm>
#include <array>

#include "engine/board/position.h"

namespace basil {

// The 3x3 squares around a king, moved in from the edge so that there are nine.
inline Bitboard KingZone(Square king) {
  const Square centre = MakeSquare(std::clamp(FileOf(king), 1, 6),
                                   std::clamp(RankOf(king), 1, 6));
  return KingAttacks(centre) | Bit(centre);
}

struct SideAttacks {
  // Starts with the pawns and the king.
  SideAttacks(const Position& position, Color us)
      : enemy_zone(KingZone(position.king(~us))) {
    const Bitboard pawns = position.pieces(us, kPawn);
    by[kPawn] = AllPawnAttacks(us, pawns);
    by[kKing] = KingAttacks(position.king(us));
    any = by[kPawn] | by[kKing];
    twice = DoublePawnAttacks(us, pawns) | (by[kPawn] & by[kKing]);
  }

  void Record(PieceType type, Bitboard attacks) {
    by[type] |= attacks;
    twice |= any & attacks;
    any |= attacks;
    if (attacks & enemy_zone) {
      ++zone_attackers[type];
      zone_attacks += Count(attacks & enemy_zone);
    }
  }

  std::array<Bitboard, 6> by{};
  Bitboard any;
  Bitboard twice;

  Bitboard enemy_zone;
  std::array<int, 6> zone_attackers{};
  int zone_attacks = 0;
};

// By Color.
using AttackMap = std::array<SideAttacks, 2>;

}  // namespace basil
