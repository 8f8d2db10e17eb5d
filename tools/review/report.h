// The three files of a review, written a game at a time. They appear, or
// replace older ones, only on Commit.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/io/file.h"
#include "engine/io/overwrite.h"
#include "tools/review/game_review.h"
#include "tools/review/tally.h"

namespace basil {

class Report {
 public:
  static constexpr const char* kPgnName = "/annotated.pgn";
  static constexpr const char* kEpdName = "/blunders.epd";
  static constexpr const char* kPageName = "/index.html";

  static absl::StatusOr<Report> Create(const std::string& folder,
                                       const OverwritePolicy& policy = {});

  absl::Status Add(const GameReview& review);
  absl::Status AddSkipped(absl::string_view message);
  // Makes Commit use kInterruptedFolder, if it would replace an earlier review.
  absl::Status KeepEarlierReview();
  absl::Status Commit(const Tally& tally, absl::string_view title,
                      absl::string_view method);

  const std::string& folder() const { return folder_; }

 private:
  Report(std::string folder, OverwritePolicy policy, AtomicFile pgn,
         AtomicFile epd, AtomicFile page);

  std::string folder_;
  OverwritePolicy policy_;
  AtomicFile pgn_;
  AtomicFile epd_;
  AtomicFile page_;
};

}  // namespace basil
