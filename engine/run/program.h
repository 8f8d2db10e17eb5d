// What every command-line tool does the same way.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/io/interrupt.h"

namespace basil {

using Arguments = std::vector<std::string>;

// The body of `main`. Answers --help with `usage` and the flags, and --version.
// Otherwise it parses the flags, enters the user's directory, catches Ctrl-C,
// and calls `run` with the other arguments. Prints any error, which includes
// output that could not be written, and returns the exit code: 0, 1, or 130 if
// `run` was cancelled.
int RunProgram(int argc, char** argv, absl::string_view usage,
               absl::Status (*run)(const Arguments&));

// For checking flags: an error with `message` unless `condition` holds.
absl::Status Require(bool condition, absl::string_view message);
// "FLAG must be from LEAST to MOST", unless it is.
absl::Status RequireRange(absl::string_view flag, double value, double least,
                          double most);

// Where --install writes: `path` in the checkout that `bazel run` started from.
// Empty unless `install`.
absl::StatusOr<std::string> InstallPath(bool install, absl::string_view path);

}  // namespace basil
