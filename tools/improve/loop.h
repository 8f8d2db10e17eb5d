// Rounds of self-play and training, which can go on for days. Each round's
// network plays the next round's games. Now and then it is rated against a
// fixed opponent, and duels for the title of champion. All state is in the
// folder, so any interruption loses minutes at most.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "datagen/self_play/generate.h"
#include "tools/improve/history.pb.h"
#include "tools/training/architecture_choice.h"
#include "tools/training/trainer.h"

namespace basil {

struct ImproveOptions {
  std::string folder;
  // An evaluator's name or a file. Empty means the folder's own, or
  // `handcrafted` in a new one.
  std::string start = "handcrafted";
  // Games to learn from in every round, besides the folder's own.
  std::vector<std::string> extra_data = {};
  int max_rounds = INT32_MAX;  // Finished ones, over all runs.
  int threads = 1;
  uint64_t seed = 1;

  // A round adds this many positions, or this share of the last candidate's if
  // more.
  uint64_t positions = 2'000'000;
  double growth = 0;
  int nodes = DatagenOptions().nodes;

  // The loop sets the folder, data, parent, threads and seed. The architecture
  // is for a first network, and its width is the least for any.
  TrainOptions training = {
      .folder = {},
      .data = {},
      .architecture = {.hidden_widths = {32},
                       .hidden_inputs = HiddenInputs::kRelations},
      .target = {.lambda = 0.8F},
      .epochs = 1,
      .learning_rate = 0.0003F};
  // Spent first on learning to score as `start` does, unless that is a network.
  int imitation_epochs = 20;

  int duel_games = 1000;
  int duel_nodes = 1500;
  // In rounds. The first round and the last have a duel too. 0 means 4, or 1 if
  // `max_rounds` is set.
  int duel_every = 0;
  // The fixed match that comes before each duel. No opponent means the start.
  int rating_games = 400;
  std::string opponent = {};

  // What each candidate is grown to, if its parent is smaller.
  ArchitectureChoice shape = {};
  // Candidates learn from the newest rounds that together hold this many
  // positions.
  uint64_t window = 60'000'000;
  // Without this, nothing is ever deleted.
  std::optional<uint64_t> disk_bytes = {};
  int hash_megabytes = DatagenOptions().hash_mb;  // For each search.
  bool force = false;                             // As in OverwritePolicy.
};

struct ImproveHooks {
  // Called often, from any thread.
  std::function<bool()> stop;
  // A passing state, and a finished round.
  std::function<void(const std::string&)> on_progress;
  std::function<void(const std::string&)> on_round;
  // What the user should know: a deletion, or a setting that has no effect.
  std::function<void(const std::string&)> on_notice = [](const std::string&) {};
};

// Works until `max_rounds` are finished or `stop` says so. Neither is an error.
absl::StatusOr<improve::History> Improve(const ImproveOptions& options,
                                         const ImproveHooks& hooks);

}  // namespace basil
