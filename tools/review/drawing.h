// A reason as a picture on the board.

#pragma once

#include <utility>
#include <vector>

#include "tools/review/reason.h"

namespace basil {

struct Drawing {
  // The moves that bear the reason out, from the position before the mistake.
  std::vector<Move> line;
  // The point is plainest after this many of them.
  int plies = 0;
  // The attacks and threats that stand on the board then.
  std::vector<std::pair<Square, Square>> rays;
  std::vector<NamedPiece> pieces;
};

Drawing DrawingOf(const Position& position, const Claims& claims);

}  // namespace basil
