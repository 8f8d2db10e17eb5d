// What a program may write over: its own earlier output, but never its input or
// another file. Programs ask before they begin their work, so that a refusal
// costs nothing.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "engine/io/file_kind.h"

namespace basil {

// Unfinished work goes into this subfolder if it would replace an earlier
// result.
inline constexpr const char* kInterruptedFolder = "interrupted";

// Whether a file that starts with these bytes is the program's own output.
using OwnOutputTest = std::function<bool(absl::string_view head)>;

OwnOutputTest OfKind(FileKind kind);
OwnOutputTest Containing(absl::string_view text);

struct OverwritePolicy {
  // Also finds out whether `path` can be written. Its folder must exist.
  absl::Status Check(const std::string& path,
                     const OwnOutputTest& is_own) const;

  std::vector<std::string> inputs = {};
  // Lets any file be replaced.
  bool force = false;
};

}  // namespace basil
