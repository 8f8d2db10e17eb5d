// The two matches of a round: one against the fixed opponent, for the chart,
// and a duel for the title of champion.

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/arena/duel.h"
#include "engine/arena/statistics/statistics.h"
#include "tools/improve/history.pb.h"

namespace basil {

struct MatchSettings {
  // A match whose length is not given ends at these, or when its time is up.
  static constexpr int kRatingGames = 400;
  static constexpr int kDuelGames = 1000;

  std::optional<int> rating_games = {};
  std::optional<int> duel_games = {};
  // Shorter searches hide what a network knows.
  int nodes = 20'000;
};

// What matches may still take, if they are to stay within a tenth of the run.
double MatchSecondsLeft(const improve::History& history);

enum class DuelVerdict : uint8_t { kPlayOn, kReject, kPromote };

// May be asked after every pair. A candidate that is only as strong as the
// champion is promoted less than one time in twenty, however long the duel.
DuelVerdict JudgeDuel(const Pentanomial& pairs, int max_games);

struct Judge {
  using ModelPtr = std::shared_ptr<const Model>;

  // Plays what `round` still lacks, and returns whether the candidate won its
  // duel. Cancelled if `stop` says so.
  absl::StatusOr<bool> Run(improve::Round& round) const;

  ModelPtr candidate;
  ModelPtr champion;
  ModelPtr opponent;
  MatchSettings settings;
  int hash_megabytes;
  int threads;
  uint64_t seed;
  double seconds;  // For both matches together.
  std::function<bool()> stop;
  // Is told the score whenever `round` has changed.
  std::function<void(const std::string&)> on_progress;
};

}  // namespace basil
