// Tells what a file is from its first bytes, so that a file given in the wrong
// place can be named for what it is, and is not overwritten.

#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace basil {

enum class FileKind : uint8_t {
  kUnknown,
  kPgn,
  kPositions,
  kWeights,
  kWebPage,
  kUtf16,
  // The rest are not text.
  kGames,
  kPositionFile,
  kNetwork,
  kCheckpoint,
  kBook,
  kCompressed,
  kProgram,
};

constexpr bool IsBinary(FileKind kind) { return kind >= FileKind::kGames; }

// As many bytes as KindOf looks at.
inline constexpr size_t kFileHeadBytes = 4096;

FileKind KindOf(absl::string_view head);

// The first kFileHeadBytes of a regular file. Empty for anything else, since
// looking into a pipe would use it up.
std::string FileHead(const std::string& path);

// Such as "a PGN file".
absl::string_view Describe(FileKind kind);

// `status` is the outcome of reading the file `name` as `wanted`. If that
// failed and the file is plainly of another kind, this says so instead.
absl::Status NameWrongKind(const absl::Status& status, const std::string& name,
                           FileKind found, FileKind wanted);

}  // namespace basil
