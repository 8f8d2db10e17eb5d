// The samples to tune on, read from games and labelled text.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "datagen/foreign/read_data.h"
#include "eval/evaluator.h"
#include "tools/tune/labelled_text.h"
#include "tools/tune/real_model.h"
#include "tools/tune/sample.h"

namespace basil {

struct Dataset {
  std::vector<Sample> training;
  std::vector<Sample> held_out;
};

struct DatasetOptions {
  double held_out_share = 0.05;
  int64_t max_positions = INT64_MAX;
  MoverViews text_views = {};
  std::string encoding = {};  // As OpenText takes it.
  DataFormat::Kind format = DataFormat::kBasil;
};

// Each path is a folder or a file in the given format, or else labelled text.
// Positions in check, with a decisive score, or in a known ending are left out.
//
// Fails if the tuner's formula under `weights` differs from `engine` on any
// position by more than rounding.
absl::StatusOr<Dataset> ReadDataset(const std::vector<std::string>& paths,
                                    const DatasetOptions& options,
                                    const Weights& weights,
                                    const Model& engine);

}  // namespace basil
