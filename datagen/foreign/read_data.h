// Streams training data in Basil's format or another trainer's, as stored
// games. Where a format holds single positions, each is a game of one ply,
// whose move is kNoMove if the format has none.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "datagen/foreign/labelled_line.h"
#include "datagen/format/reader.h"

namespace basil {

struct DataFormat {
  enum Kind : uint8_t { kBasil, kViri, kBinpack, kText, kBullet, kPlain };

  // For --format. No name means Basil's own, or .binpack where a file says so.
  static absl::StatusOr<DataFormat> Named(absl::string_view name,
                                          std::string encoding);

  bool holds_games() const { return kind <= kBinpack; }
  // Of the files to look for in a folder.
  std::vector<std::string> extensions() const;

  Kind kind = kBasil;
  std::string encoding = {};  // As OpenText takes it.
  MoverViews views = {};      // Of labelled lines.
};

// Each file of another format gets a header that names it, and its games are
// numbered from 0.
absl::Status ReadData(const std::vector<std::string>& paths,
                      const DataFormat& format, const GameVisitor& visitor);
absl::Status ReadDataStream(ByteStream bytes, const DataFormat& format,
                            const GameVisitor& visitor);

}  // namespace basil
