// Orders the moves of a game's position by what the tables say of them. A
// search that plays any move of the highest rank wins every won ending.

#pragma once

#include <vector>

#include "engine/tablebase/tablebase.h"

namespace basil {

struct RankedMove {
  Move move;
  // Counting the game's repetitions and its fifty-move count.
  Wdl wdl = Wdl::kDraw;
  int rank = 0;  // Higher is better.
};

struct RootRanking {
  // All moves tie in an empty ranking.
  RankedMove Find(Move move) const;

  // Every legal move, or none if the tables lack the position.
  std::vector<RankedMove> moves;
  // Without DTZ tables the ranks keep a win, but do not bring it nearer.
  bool by_distance = false;
};

RootRanking RankRootMoves(const Tablebase& tablebase, const Game& game);

}  // namespace basil
