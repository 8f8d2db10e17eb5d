// The state of a training run, and its file.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "tools/train/backprop.h"
#include "tools/train/real_network.h"

namespace basil {

struct TrainingState {
  int epochs() const { return static_cast<int>(training_losses.size()); }

  std::string settings;
  uint64_t data_digest;
  RealNetwork network;
  AdamW optimizer{network.weights.size()};
  std::vector<double> training_losses = {};
  std::vector<double> held_out_losses = {};
};

// Replaces the file in one step, so a kill leaves the last checkpoint whole.
absl::Status SaveCheckpoint(const TrainingState& state,
                            const std::string& path);

// Brings a fresh `state` up to the file, if there is one. Refuses a file whose
// settings or data differ.
absl::Status ResumeFromCheckpoint(const std::string& path,
                                  TrainingState& state);

}  // namespace basil
