// The state of one call of the search, which its steps hand to each other.

#pragma once

#include "engine/search/frame.h"
#include "engine/search/table.h"

namespace basil {

enum NodeKind { kRootNode, kPvNode, kNullWindowNode };

struct Node {
  const Position& position() const { return frame.position; }

  Frame& frame;
  int alpha;
  int beta;
  int depth;
  bool cut = false;  // Expected to fail high.
  // The hash move, while testing whether any other comes close to it.
  Move excluded = kNoMove;

  TableEntry entry = {};

  int raw_eval = kNoScore;
  // The static evaluation, or the table's score where that is a better guess.
  int estimate = kNoScore;
  bool improving = false;
  bool known_draw = false;

  int move_count = 0;
  int best_score = -kInfinity;
  int ceiling = kInfinity;   // Lower only where the tablebase proves a loss.
  Move best_move = kNoMove;  // Only a move that raised alpha.
};

// A move that a node is about to search.
struct Candidate {
  Move move;
  bool quiet;
  int history;
  int depth;  // For the child, before any reduction.
};

// The moves that were searched and fell short, to be penalised.
struct Failures {
  void Add(const Candidate& candidate) {
    auto& list = candidate.quiet ? quiet : noisy;
    if (!list.full()) list.push_back(candidate.move);
  }

  FixedVector<Move, 32> quiet;
  FixedVector<Move, 32> noisy;
};

}  // namespace basil
