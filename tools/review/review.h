// Reviews files of games into a folder. Only a few games for each thread are
// in memory at a time, and the report keeps the files' order. After a stop, the
// same options resume from the games that were done.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "engine/pgn/reader.h"
#include "tools/review/analyst.h"
#include "tools/review/tally.h"

namespace basil {

struct ReviewOptions {
  std::string games_path;  // A file, a folder of .pgn files, or `-`.
  std::string folder;
  std::string player = {};  // A whole name, in any case; empty for everyone.
  int threads = 1;
  AnalysisSettings analysis;
  PgnDialect dialect = {};
  bool force = false;                        // As in OverwritePolicy.
  std::vector<std::string> more_paths = {};  // Read after `games_path`.
  std::string engine = {};  // That takes a second look at the mistakes.
};

// All are called on the caller's thread.
struct ReviewObserver {
  std::function<void(absl::string_view message)> on_skipped_game;
  // Several times a second.
  std::function<bool(const Tally&)> should_go_on;
  std::function<void(absl::string_view message)> on_warning =
      [](absl::string_view) {};
  // An error ends the review.
  std::function<absl::Status(GameReview&)> on_game = nullptr;
};

struct ReviewOutcome {
  absl::Status status;
  // What `folder` now holds. After a stop or a read error that is the games so
  // far, in a subfolder if there was an earlier review. With no games, nothing
  // is written.
  Tally tally = {};
  std::string folder = {};
};

ReviewOutcome ReviewFile(const ReviewOptions& options,
                         const ReviewObserver& observer);

}  // namespace basil
