// A longer search by any UCI engine.

#pragma once

#include <ostream>
#include <string>

#include "absl/status/statusor.h"
#include "tools/review/post_mortem/post_mortem.h"

namespace basil {

// `engine` is named as in `match`. Without a limit of its own, it gets a second
// a move. Call the result on this thread.
absl::StatusOr<SecondLook> SecondLookBy(const std::string& engine,
                                        std::ostream& log);

}  // namespace basil
