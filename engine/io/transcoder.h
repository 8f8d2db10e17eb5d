// Turns text of another encoding into UTF-8. POSIX systems and Windows have one
// source file each.

#pragma once

#include <functional>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace basil {

// Converts whole characters until one is invalid or does not fit, and shortens
// both arguments by what it has used.
using Transcoder =
    std::function<void(absl::string_view& from, std::span<char>& to)>;

absl::StatusOr<Transcoder> TranscoderFrom(const std::string& encoding);

}  // namespace basil
