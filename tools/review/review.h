// Reviews a file of games into a folder. Only a few games for each thread are
// in memory at a time, and the report keeps the file's order.

#pragma once

#include <functional>
#include <string>

#include "absl/status/status.h"
#include "tools/review/analyst.h"
#include "tools/review/tally.h"

namespace basil {

struct ReviewOptions {
  std::string games_path;
  std::string folder;
  std::string player = {};  // A whole name, in any case; empty for everyone.
  int threads = 1;
  AnalysisSettings analysis;
};

// Both are called on the caller's thread.
struct ReviewObserver {
  std::function<void(absl::string_view message)> on_skipped_game;
  // Several times a second.
  std::function<bool(const Tally&)> should_go_on;
};

struct ReviewOutcome {
  absl::Status status;
  // What the folder now holds. After a stop or a read error that is the games
  // so far; with no games, its files are as they were.
  Tally tally = {};
};

ReviewOutcome ReviewFile(const ReviewOptions& options,
                         const ReviewObserver& observer);

}  // namespace basil
