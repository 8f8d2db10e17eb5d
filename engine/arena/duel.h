// Pairs of games between two evaluators inside this process. With moves limited
// by nodes, the result is the same on any machine under any load.

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "engine/arena/statistics/statistics.h"
#include "engine/search/limits.h"
#include "eval/evaluator.h"

namespace basil {

struct Duel {
  // Plays `count` pairs, numbered from `first`, each from its own random
  // balanced opening. Returns the first model's results, or nothing if `stop`,
  // which any thread may call, said so.
  std::optional<Pentanomial> PlayPairs(int64_t first, int count,
                                       const std::function<bool()>& stop) const;

  std::array<std::shared_ptr<const Model>, 2> models;
  Limits limits;
  uint64_t seed;
  int threads;
  // If set, is told on the searching thread which model, 0 or 1, is next.
  std::function<void(int)> before_search = nullptr;
  // For models of different cost. The first one's node limits are scaled so
  // that it uses as much processor time as the second. Waiting for a busy
  // machine does not count, but results no longer repeat exactly.
  bool equal_time = false;
  // For each model on each thread.
  int hash_megabytes = 2;
  // Once it says so, no more pairs begin, and those that have are finished.
  std::function<bool()> time_is_up = [] { return false; };
};

// Finite even for a clean sweep: one pair of each kind is added.
EloEstimate CautiousElo(Pentanomial pairs);

}  // namespace basil
