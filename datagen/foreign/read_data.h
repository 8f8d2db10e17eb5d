// Streams training data in Basil's format or another trainer's, as stored
// games. Where a format holds single positions, each is a game of one ply,
// whose move is kNoMove if the format has none.

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "datagen/format/positions.h"
#include "datagen/format/reader.h"

namespace basil {

struct DataFormat {
  enum Kind : uint8_t { kBasil, kViri, kText, kBullet, kPlain };

  // For --format. No name means Basil's own.
  static absl::StatusOr<DataFormat> Named(absl::string_view name,
                                          std::string encoding);

  bool holds_games() const { return kind <= kViri; }
  // Of the files to look for in a folder.
  std::vector<std::string> extensions() const;
  // As TrainingVisitor, with the default filter.
  GameVisitor VisitorOf(
      const std::function<absl::Status(const TrainingGame&)>& visit) const;

  Kind kind = kBasil;
  std::string encoding = {};  // As OpenText takes it.
};

// Single positions do not say where a game ends, but those of one game are
// usually together. So they are held out in runs of this many.
inline constexpr int kPositionsHeldOutTogether = 256;

// Each file of another format gets a header that names it, and its games are
// numbered from 0.
absl::Status ReadData(const std::vector<std::string>& paths,
                      const DataFormat& format, const GameVisitor& visitor);

}  // namespace basil
