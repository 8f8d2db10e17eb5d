// One shard's file in a run's folder. The file is the run's only state: what it
// holds is done, and any other game of the shard is still to play.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "datagen/format/games.pb.h"
#include "datagen/format/stored_game.h"
#include "engine/io/appender.h"
#include "eval/evaluator.h"

namespace basil {

// The first header of that shard in `folder`, or else of another.
std::optional<data::Header> StoredHeader(const std::string& folder,
                                         int shard_index);

// What a process is about to play.
struct WantedRun {
  data::Header header;
  const Model* model;  // Null for another engine.
  // Otherwise shards that start at the same moment may each draw their own.
  bool seed_given;
};

class Shard {
 public:
  // Starts or resumes the shard that the header names, dropping a cut-off tail.
  // Another build of Basil goes on under a header of its own.
  // Refused, with nothing changed, if the file is in use or damaged, or if it
  // or another shard in `folder` belongs to a different run.
  static absl::StatusOr<Shard> Open(const std::string& folder,
                                    const WantedRun& run);

  // Whether an earlier process stored this game.
  bool HadGame(uint64_t number) const;

  absl::Status Add(const StoredGame& game);
  // May be called while another thread adds.
  absl::Status Sync() { return file_.Sync(); }

  const std::string& path() const { return path_; }
  uint64_t positions() const { return positions_; }
  // Games, by Result.
  const std::array<uint64_t, 3>& results() const { return results_; }
  uint64_t games_without_result() const { return games_without_result_; }

 private:
  Shard(std::string path, Appender file);

  absl::Status Resume(const WantedRun& run);
  void Count(const StoredGame& game);

  std::string path_;
  Appender file_;
  std::vector<uint64_t> earlier_numbers_;  // Sorted.
  uint64_t positions_ = 0;
  std::array<uint64_t, 3> results_ = {};
  uint64_t games_without_result_ = 0;
};

}  // namespace basil
