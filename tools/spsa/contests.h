// The two kinds of thing that `spsa` tunes, each as a plan and its games.

#pragma once

#include <cstdint>
#include <memory>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/arena/match.h"
#include "engine/search/tuning.h"
#include "eval/evaluator.h"
#include "tools/spsa/spsa.h"

namespace basil {

// Basil's own search, in this process.
struct SearchContest {
  // In the last round, a net win moves a parameter by `rate` of its step.
  static std::vector<SpsaParameter> Parameters(
      std::span<const Tunable> tunables, double rate);
  absl::StatusOr<int> operator()(int round, const Setting& first,
                                 const Setting& second) const;

  std::vector<Tunable> tunables;
  std::shared_ptr<const Model> model;
  int pairs;  // In a round.
  uint64_t nodes;
  int hash_megabytes;
  int threads;
  uint64_t seed;
};

// Any UCI engine, whose options are the parameters.
struct UciContest {
  // Whether the engine takes every parameter at both ends of its range.
  absl::Status Check() const;
  absl::StatusOr<int> operator()(int round, const Setting& first,
                                 const Setting& second);

  // The games of one round, with the engine first.
  MatchPlan match;
  std::vector<SpsaParameter> parameters;
  std::ostream& log;  // For the engine's faults.
  FaultCount faults = {};
};

}  // namespace basil
