// The tablebase as one search uses it. All of the search's threads share it.

#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "engine/search/limits.h"
#include "engine/tablebase/root_ranking.h"

namespace basil {

class TablebaseProber {
 public:
  // With a null `tablebase` it knows nothing.
  TablebaseProber(const Tablebase* tablebase, const Game& game,
                  const Limits& limits);

  // A move of higher rank is better, whatever the search makes of it.
  int RootRank(Move move) const { return ranking_.Find(move).rank; }
  bool ranks_root() const { return !ranking_.moves.empty(); }
  // The tables' word on a root move, unless the search has found its mate.
  int RootScore(Move move, int searched) const;

  // Nodes with more pieces than this are not worth a Probe.
  int node_pieces() const { return node_pieces_; }
  // The score of a node, where the tables are sure of it.
  std::optional<int> Probe(const Position& position, int ply);

  uint64_t hits() const { return hits_; }

 private:
  const Tablebase* tablebase_;
  RootRanking ranking_;
  int node_pieces_ = 0;
  std::atomic<uint64_t> hits_ = 0;
};

}  // namespace basil
