// Spall's simultaneous perturbation, on the schedule that Fishtest and
// OpenBench use. Each round nudges every parameter up or down at random, plays
// that setting against its opposite, and moves toward the winner.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/search/tuning.h"
#include "tools/spsa/run.pb.h"

namespace basil {

struct SpsaOptions {
  std::string folder;
  std::vector<Tunable> parameters;
  int rounds;
  // In the last round, a net win moves a parameter by this share of its step.
  double rate;
  uint64_t seed;
  // Whatever else shapes the games, to be matched on resuming.
  std::string conditions;
};

// A value for each of SpsaOptions::parameters.
using Setting = std::vector<int>;

// The first setting's wins less its losses, or nothing to stop the run.
using Contest = std::function<std::optional<int>(
    int round, const Setting& first, const Setting& second)>;

// Saves after each round. Calling again with the same options resumes.
absl::StatusOr<spsa::Run> RunSpsa(const SpsaOptions& options,
                                  const Contest& contest);

}  // namespace basil
