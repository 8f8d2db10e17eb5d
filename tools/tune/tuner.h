// A whole run of the tuner: from files of positions to weights.txt and a
// report.

#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "tools/tune/checkpoint.h"
#include "tools/tune/optimizer.h"

namespace basil {

struct TuneOptions {
  std::string folder;
  std::vector<std::string> data;
  std::string start_path = {};  // Empty means the run's own, or the built-in.
  std::string install_path = {};
  bool force = false;

  DatasetOptions dataset = {};
  Objective objective = {};  // A sigmoid scale of 0 is fitted to the data.
  Schedule schedule = {};
  WeightSet dropped = {};
  // The flags behind those four.
  Settings flags = {};
};

// `earlier` is the folder's checkpoint. The summary goes to `out`, and progress
// and warnings to `log`.
absl::Status Tune(const TuneOptions& options,
                  std::optional<TuningCheckpoint> earlier, std::ostream& out,
                  std::ostream& log);

}  // namespace basil
