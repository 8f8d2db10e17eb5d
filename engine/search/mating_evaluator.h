// Scores a position by how near each side is to being mated, and only a little
// by material. It guides the MateHunter, and its scores are never shown.

#pragma once

#include <algorithm>
#include <array>

#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "eval/evaluator.h"

namespace basil {

class MatingEvaluator final : public Evaluator {
 public:
  int Evaluate(const Position& position) override {
    if (position.InCheck()) return 0;
    Position passed = position;
    passed.Pass();
    return MoversProspects(position) - MoversProspects(passed);
  }

 private:
  // By the number of squares that the king can move to.
  static constexpr std::array<int, 9> kConfinedKing = {800, 400, 200, 100};
  static constexpr int kEnoughMoves = 12;
  static constexpr int kEachMissingMove = 50;
  static constexpr int kMaterialPercent = 15;

  static int MoversProspects(const Position& position) {
    const Color us = position.turn();
    int material = 0;
    for (const PieceType type : {kPawn, kKnight, kBishop, kRook, kQueen}) {
      material += kSeeValue[type] * Count(position.pieces(us, type));
    }
    const Bitboard flights = KingAttacks(position.king(us)) &
                             ~position.pieces(us) & ~position.Threats();
    const int missing = std::max(kEnoughMoves - CountLegalMoves(position), 0);
    return material * kMaterialPercent / 100 - kConfinedKing[Count(flights)] -
           kEachMissingMove * missing;
  }
};

}  // namespace basil
