// Keeps a match in a folder, so that it can be resumed or extended: games.pgn,
// the summary in score.txt, and the journal from which both are rebuilt.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/io/journal.h"
#include "engine/io/overwrite.h"
#include "tools/match/match.h"

namespace basil {

class MatchFolder {
 public:
  // Adds the games played so far to `score`. Refuses the folder of another
  // match.
  static absl::StatusOr<MatchFolder> Open(const std::string& path,
                                          const MatchPlan& plan,
                                          const OverwritePolicy& policy,
                                          MatchScore& score);

  absl::Status Add(const MatchGame& game);
  absl::Status SaveScore(const std::string& summary) const;

 private:
  MatchFolder(RunFolder folder, Journal journal, Appender games);

  RunFolder folder_;
  Journal journal_;
  Appender games_;
};

}  // namespace basil
