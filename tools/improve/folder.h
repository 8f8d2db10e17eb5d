// The files of an `improve` run, and which of them play which part. Rounds are
// numbered from 1.

#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/io/overwrite.h"
#include "engine/run/run_folder.h"
#include "tools/improve/history.pb.h"

namespace basil {

// The first champion, as the user named it.
std::string StartName(const improve::History& history);

inline constexpr const char* kImitationFolder = "imitation";
// In the run's folder, and in each round's.
inline constexpr const char* kWorkersFolder = "workers";
// What self-play without shards writes.
inline constexpr const char* kGamesFileName = "games-00000-of-00001.pb";

absl::StatusOr<uint64_t> CountPositions(const std::vector<std::string>& paths);

class ImproveFolder {
 public:
  explicit ImproveFolder(RunFolder run) : run_(std::move(run)) {}

  // False for a new folder, which must Begin.
  absl::StatusOr<bool> Load();
  // Whether a new run may write its files here.
  absl::Status CheckUnused(const OverwritePolicy& policy) const;
  // The starting network or weights are copied in, so that the folder stands
  // alone.
  absl::Status Begin(const std::string& start);
  // Whether `start` names what the folder began from.
  bool BeganFrom(const std::string& start) const;

  // Writes the history and its page.
  absl::Status Save();
  // Adds the time since the last call to the history.
  void CountTime();
  std::chrono::steady_clock::duration uncounted_time() const {
    return Clock::now() - counted_;
  }

  improve::History& history() { return history_; }
  int rounds() const { return history_.rounds_size(); }
  std::string RoundPath(int round, absl::string_view name = "") const;
  // A round's games have one part for each build or setting that played them.
  std::string GamesPath(int round, int part) const;

  // These three are what LoadModel takes.
  std::string Start() const;
  std::string Champion() const;
  // The newest candidate, unless a duel has shown that it fell back.
  std::string Learner() const;
  // The folder of the round that made the learner. Empty if none did.
  std::string LearnersRound() const;
  // One of those, without the folder's own path.
  std::string Inside(const std::string& evaluator) const;

  // Copies the last round's network to `name` in the folder.
  absl::Status Publish(absl::string_view name) const;

  struct Window {
    std::vector<std::string> folders;
    uint64_t positions = 0;
  };
  // The newest rounds that still have their games, as few as hold `positions`.
  Window NewestGames(uint64_t positions) const;

  // Deletes the oldest rounds' files until all the rounds fit in `bytes`. The
  // last round, the champion's network and the `spared` files stay. Returns a
  // line for each round.
  absl::StatusOr<std::vector<std::string>> Shrink(
      uint64_t bytes, std::vector<std::string> spared) const;

 private:
  using Clock = std::chrono::steady_clock;

  std::string Path(absl::string_view name) const { return run_.Path(name); }
  // The files that the run itself wrote for a round.
  std::vector<std::string> OwnFiles(int round) const;

  RunFolder run_;
  improve::History history_;
  Clock::time_point counted_ = Clock::now();
};

}  // namespace basil
