// How the learner and its workers both play. docs/nnue.md gives the reasons.

#pragma once

#include <utility>
#include <vector>

#include "datagen/self_play/generate.h"

namespace basil {

struct GameSettings {
  DatagenOptions ToOptions() const {
    DatagenOptions games;
    games.nodes = nodes;
    games.hash_mb = hash_megabytes;
    games.book = book;
    games.plausible_plies = book.empty() ? 16 : 0;
    games.random_plies = 2;
    games.double_chess960_share = double_chess960_share;
    return games;
  }

  int nodes = DatagenOptions().nodes;
  int hash_megabytes = DatagenOptions().hash_mb;  // For each search.
  double double_chess960_share = 0.16;
  std::vector<Position> book = {};
};

}  // namespace basil
