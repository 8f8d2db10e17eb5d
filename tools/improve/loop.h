// One long training run, which can go on for days. In each round the newest
// network plays some games, and then the training goes on with the newest
// games. Now and then the network is rated against a fixed opponent, and duels
// for the title of champion. All state is in the folder, so any interruption
// loses minutes at most.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "datagen/self_play/generate.h"
#include "tools/improve/history.pb.h"
#include "tools/improve/judge.h"
#include "tools/train/architecture_choice.h"
#include "tools/train/trainer.h"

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
  // Without one, a folder keeps its own, and a new one draws one.
  std::optional<uint64_t> seed = {};

  // A round adds this many positions, or this share of the last candidate's if
  // more.
  uint64_t positions = 2'000'000;
  double growth = 0;
  // The loop sets the folder, model, budget, threads and seed.
  DatagenOptions games = {.double_chess960_share = kDoubleChess960Share};

  // The loop sets the folder, data, parent, threads and seed. The architecture
  // is for a first network, and its width is the least for any.
  TrainOptions training = {.folder = {}, .data = {}};
  // Spent first on learning to score as `start` does, unless that is a network.
  int imitation_epochs = 20;

  MatchSettings matches = {};
  // In rounds. The first round and the last have matches too. 0 means a spacing
  // that doubles up to 8, or 1 if `max_rounds` is set.
  int duel_every = 0;
  // Of the match that comes before each duel. None means the start.
  std::string opponent = {};

  // What each candidate is grown to, if its parent is smaller.
  ArchitectureChoice shape = {};
  // Candidates learn from the newest rounds that together hold this many
  // positions.
  uint64_t window = 60'000'000;
  // Without this, nothing is ever deleted.
  std::optional<uint64_t> disk_bytes = {};
  bool force = false;  // As in OverwritePolicy.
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
