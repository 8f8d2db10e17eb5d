// The samples to tune on, read from games and labelled text.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "datagen/foreign/read_data.h"
#include "eval/evaluator.h"
#include "tools/tune/real_model.h"
#include "tools/tune/sample.h"
#include "tools/tune/view_check.h"

namespace basil {

struct Dataset {
  std::vector<Sample> training;
  std::vector<Sample> held_out;
};

struct DatasetOptions {
  double held_out_share = 0.05;
  int64_t max_positions = INT64_MAX;
  DataFormat format = {};
};

// From all that TrainingData gives, with or without a score.
//
// Fails if the tuner's formula under `weights` differs from `engine` on any
// position by more than rounding.
absl::StatusOr<Dataset> ReadDataset(const std::vector<std::string>& paths,
                                    const DatasetOptions& options,
                                    const Weights& weights,
                                    const Model& engine);

}  // namespace basil
