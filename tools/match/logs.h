// The files that a match appends to: its games, and what the engines said.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/arena/match.h"
#include "engine/io/overwrite.h"

namespace basil {

// Writes each game whole or, on a full disk, not at all. Null without a path.
absl::StatusOr<GameObserver> OpenPgnLog(const std::string& path,
                                        const OverwritePolicy& policy);

// Writes each line at once, after the time, from any thread. Null without a
// path.
absl::StatusOr<TrafficLog> OpenTrafficLog(const std::string& path,
                                          const OverwritePolicy& policy);

}  // namespace basil
