// Rounds of self-play, training and a duel that the candidate must win to
// become champion. All state is in the folder, so any interruption loses
// minutes at most.

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "datagen/generate.h"
#include "tools/improve/history.pb.h"
#include "tools/train/trainer.h"

namespace basil {

struct ImproveOptions {
  std::string folder;
  // An evaluator's name or a file. It matters only to a new folder.
  std::string start = "handcrafted";
  // Games to learn from besides the folder's own. They must not change
  // mid-round.
  std::vector<std::string> extra_data = {};
  int max_rounds = INT32_MAX;  // Finished ones, over all runs.
  int threads = 1;
  uint64_t seed = 1;

  // A round adds this many positions, or this share of the last candidate's if
  // more.
  uint64_t positions = 5'000'000;
  double growth = 0.4;
  int nodes = DatagenOptions().nodes;

  // The loop sets the folder, data, parent, threads and seed. Candidates start
  // trained, so more or longer steps would only learn the labels' noise.
  TrainOptions training = {
      .folder = {}, .data = {}, .epochs = 3, .learning_rate = 0.0006F};
  // Spent first on learning to score as `start` does, unless that is a network.
  int imitation_epochs = 20;

  int duel_games = 1000;
  int duel_nodes = 1500;
};

struct ImproveHooks {
  // Called often, from any thread.
  std::function<bool()> stop;
  // A passing state, and a finished round.
  std::function<void(const std::string&)> on_progress;
  std::function<void(const std::string&)> on_round;
};

// Works until `max_rounds` are finished or `stop` says so. Neither is an error.
absl::StatusOr<improve::History> Improve(const ImproveOptions& options,
                                         const ImproveHooks& hooks);

}  // namespace basil
