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

struct SpsaParameter {
  std::string name;
  bool whole = true;
  double initial = 0;
  double min = 0;
  double max = 0;
  // In the last round, the nudge is `step`, and a net win moves the parameter
  // by `rate` of that.
  double step = 0;
  double rate = 0;
};

struct SpsaPlan {
  std::string folder;
  std::vector<SpsaParameter> parameters;
  int rounds;
  uint64_t seed;
  // All that shapes the run, to be matched on resuming.
  std::string settings;
};

// A value for each parameter.
using RealSetting = std::vector<double>;

// The first setting's wins less its losses. Cancelled to stop the run.
using RealContest = std::function<absl::StatusOr<int>(
    int round, const RealSetting& first, const RealSetting& second)>;

// Saves after each round. Calling again with the same plan resumes.
absl::StatusOr<spsa::Run> RunSpsa(const SpsaPlan& plan,
                                  const RealContest& contest);

// The rest is the same for the parameters of Basil's own search.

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

absl::StatusOr<spsa::Run> RunSpsa(const SpsaOptions& options,
                                  const Contest& contest);

}  // namespace basil
