// How the learner and its workers both play. docs/nnue.md gives the reasons.

#pragma once

#include "datagen/self_play/generate.h"

namespace basil {

inline DatagenOptions GameSettings() {
  DatagenOptions games;
  games.plausible_plies = 16;
  games.random_plies = 2;
  return games;
}

}  // namespace basil
