// Spall's simultaneous perturbation, on the schedule that Fishtest and
// OpenBench use. Each round nudges every parameter up or down at random, plays
// that setting against its opposite, and moves toward the winner.

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/run/settings.h"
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
  // Whatever else shapes the run, to be matched on resuming.
  Settings settings;
};

// A value for each parameter.
using Setting = std::vector<double>;

// The first setting's wins less its losses. Cancelled to stop the run.
using Contest = std::function<absl::StatusOr<int>(
    int round, const Setting& first, const Setting& second)>;

// Saves after each round. Calling again with the same plan resumes.
absl::StatusOr<spsa::Run> RunSpsa(const SpsaPlan& plan, const Contest& contest);

// Empty if no run has begun there.
absl::StatusOr<Settings> StoredSpsaSettings(const std::string& folder);

}  // namespace basil
