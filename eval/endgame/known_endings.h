// Endings whose result theory settles, for any evaluator to consult first:
// insufficient material, two knights, KPK, the rook's pawn fortress, and mating
// a bare king. A won score is at least kKnownWin and rises as the win nears.

#pragma once

#include <optional>

#include "engine/board/position.h"
#include "eval/evaluator.h"

namespace basil {

namespace internal {
std::optional<int> ScoreAgainstBareKing(const Position& position, Color strong);
}

// White's score, or nothing if no rule applies.
inline std::optional<int> KnownEndingScore(const Position& position) {
  if (position.HasInsufficientMaterial()) return 0;
  for (const Color weak : kColors) {
    if (!HasSeveral(position.pieces(weak))) {
      return internal::ScoreAgainstBareKing(position, ~weak);
    }
  }
  return std::nullopt;
}

std::optional<Explanation> ExplainKnownEnding(const Position& position);

}  // namespace basil
