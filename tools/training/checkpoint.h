// The state of a training run, and its file.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "tools/training/backprop.h"
#include "tools/training/real_network.h"

namespace basil {

struct TrainingState {
  int epochs() const { return static_cast<int>(training_losses.size()); }

  std::string settings;
  uint64_t data_digest;
  RealNetwork network;
  AdamW optimizer{network.weights.size()};
  std::vector<double> training_losses = {};
  std::vector<double> held_out_losses = {};
  // For the part that the king buckets share. Empty with one bucket.
  AdamW shared_optimizer{network.architecture.input_buckets() > 1
                             ? network.InputRow(kPieceSquareInputs)
                             : 0};
  // The steps that each input row has taken, and then each row of that part.
  std::vector<int64_t> row_steps =
      std::vector<int64_t>(network.input_rows + kPieceSquareInputs);
};

// Replaces the file in one step, so a kill leaves the last checkpoint whole.
absl::Status SaveCheckpoint(const TrainingState& state,
                            const std::string& path);

// Brings a fresh `state` up to the file, if there is one. Refuses a file whose
// settings or data differ.
absl::Status ResumeFromCheckpoint(const std::string& path,
                                  TrainingState& state);

}  // namespace basil
