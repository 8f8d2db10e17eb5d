// Names the tactics in a combination. A pattern on the board counts only if the
// line goes on to profit by it.

#pragma once

#include <string>
#include <vector>

#include "tools/review/combination.h"

namespace basil {

struct Motif {
  int ply;
  // What that ply's move does, as in "pins the queen on c6 to the king".
  std::string words;
};

// Those of the side that moves first, in order. The line should end once the
// material is won.
std::vector<Motif> FindMotifs(const Combination& line);

// Whether the mover is mated on its back rank, behind its own men.
bool IsBackRankMate(const Position& position);

}  // namespace basil
