// The state of a training run, and its file.

#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/run/settings.h"
#include "tools/train/real_network.h"
#include "tools/train/row_groups.h"

namespace basil {

// What AdamStep keeps for some weights.
struct AdamState {
  explicit AdamState(size_t size) : mean(size), square(size) {}

  AlignedVector<float> mean;
  AlignedVector<float> square;
  int64_t steps = 0;
};

struct TrainingState {
  int epochs() const { return static_cast<int>(training_losses.size()); }
  RealNetwork Published() const;

  Settings settings;
  uint64_t data_digest;
  RealNetwork network;
  AdamState optimizer{network.weights.size()};
  std::vector<double> training_losses = {};
  std::vector<double> held_out_losses = {};
  // For the part that each group of rows shares.
  AdamState shared_optimizer{RowGroupsOf(network).size() * network.width()};
  // The steps that each input row has taken, and then each of those parts.
  std::vector<int64_t> row_steps = std::vector<int64_t>(
      network.input_rows +
      std::max<size_t>(RowGroupsOf(network).size(), kPieceSquareInputs));
  // A running mean of the weights, if the schedule keeps one.
  AlignedVector<float> average = {};
};

// Replaces the file in one step, so a kill leaves the last checkpoint whole.
absl::Status SaveCheckpoint(const TrainingState& state,
                            const std::string& path);

// Brings a fresh `state` up to the file, if there is one. Refuses a file whose
// data differ.
absl::Status ResumeFromCheckpoint(const std::string& path,
                                  TrainingState& state);

// Gives a fresh `state` the weights and the optimiser that another run of the
// same shape ended with, if the file exists.
absl::Status CarryOverFrom(const std::string& path, TrainingState& state);

// Empty if there is no file.
absl::StatusOr<Settings> StoredSettings(const std::string& path);

}  // namespace basil
