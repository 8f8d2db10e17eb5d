// Self-play on many threads into a folder. Calling again with the same options
// resumes; the budget and the number of threads may change between calls.
//
// Games are written in order of number, so a shard's file is the same, byte for
// byte, however many threads played it and however often it was interrupted.

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "datagen/self_play/self_player.h"
#include "engine/arena/adjudicator.h"
#include "engine/board/position.h"
#include "engine/tablebase/tablebase.h"
#include "eval/evaluator.h"

namespace basil {

// A run ends at the first of these to be reached. With none it goes on until
// it is stopped.
struct DatagenBudget {
  // Totals for the whole run: all shards, earlier calls included.
  std::optional<uint64_t> games = std::nullopt;
  std::optional<uint64_t> positions = std::nullopt;
  // For this call.
  std::optional<double> seconds = std::nullopt;
};

inline constexpr double kDoubleChess960Share = 0.16;
inline constexpr double kEndingsShare = 0.25;

// datagen/format/games.proto explains the settings.
struct DatagenOptions {
  std::string folder = {};
  std::shared_ptr<const Model> model = {};
  DatagenBudget budget = {};
  int threads = 1;
  int shard_index = 0;
  int shard_count = 1;

  // Without one, a run that has begun keeps its own, and a new one draws one.
  std::optional<uint64_t> seed = std::nullopt;
  int nodes = 500;  // docs/nnue.md has the comparison.
  int hash_mb = 2;
  std::vector<Position> book = {};
  // Where this, `plausible_plies` or one of the last three shares is unset, a
  // run that has begun keeps its own. A new one gets what has trained the best
  // networks, as far as that suits its book or engine.
  std::optional<int> random_plies = std::nullopt;
  int max_opening_score = 400;
  double chess960_share = 0;
  AdjudicationRules adjudication = {};
  // If set, it ends games. The search does not see it, so scores stay its own.
  std::shared_ptr<const Tablebase> tablebase = {};

  // If set, it plays in place of `model`, `nodes` and `hash_mb`.
  std::optional<OutsideEngine> engine = std::nullopt;
  // Is told of each game that a fault of that engine's has cost, one call at a
  // time. Resuming tries those games again.
  std::function<void(absl::string_view)> on_fault = nullptr;

  // `model` chooses these, so they cannot go with `engine`.
  std::optional<int> plausible_plies = std::nullopt;
  std::optional<double> double_chess960_share = std::nullopt;
  std::optional<double> endings_share = std::nullopt;

  std::optional<double> middlegames_share = std::nullopt;
};

// The state of one shard, earlier calls included.
struct DatagenReport {
  uint64_t finished_games() const {
    return results[0] + results[1] + results[2];
  }
  uint64_t games() const { return finished_games() + games_without_result; }
  // One line for a person.
  std::string ToString() const;

  std::string path;
  uint64_t positions = 0;
  std::array<uint64_t, 3> results = {};  // Games, by Result.
  uint64_t games_without_result = 0;
  uint64_t new_games = 0;  // These three are of this call alone.
  uint64_t new_positions = 0;
  double seconds = 0;
  std::optional<double> seconds_left;
  bool finished = false;  // The budget has been reached.
  uint64_t seed = 0;
};

// `keep_going` is called on the caller's thread at the start and then several
// times a second. If it returns false, the games under way are dropped and the
// report comes back with `finished` unset.
absl::StatusOr<DatagenReport> GenerateGames(
    const DatagenOptions& given,
    const std::function<bool(const DatagenReport&)>& keep_going = nullptr);

}  // namespace basil
