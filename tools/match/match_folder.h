// Keeps a match in a folder, so that it can be resumed or extended: games.pgn,
// the summary in score.txt and index.html, and the journal from which they are
// rebuilt.

#pragma once

#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "engine/arena/match.h"
#include "engine/io/overwrite.h"
#include "engine/run/journal.h"
#include "tools/match/match_page.h"

namespace basil {

class MatchFolder {
 public:
  // Nothing if no match has begun there.
  static std::optional<Settings> StoredSettings(const std::string& path);

  // Adds the games played so far to `scores`. They and `plan` must outlive
  // this. Refuses the folder of another match. It stores `flags` too.
  static absl::StatusOr<MatchFolder> Open(const std::string& path,
                                          const MatchPlan& plan,
                                          const OverwritePolicy& policy,
                                          std::span<MatchScore> scores,
                                          Settings flags = {});

  // Once its score has been updated.
  absl::Status Add(const MatchGame& game);
  absl::Status SaveScore(bool running);

 private:
  MatchFolder(RunFolder folder, Journal journal, Appender games,
              const MatchPlan& plan, std::span<const MatchScore> scores,
              MatchPage page);

  RunFolder folder_;
  Journal journal_;
  Appender games_;
  const MatchPlan& plan_;
  std::span<const MatchScore> scores_;
  MatchPage page_;
  Instant next_save_;
};

}  // namespace basil
