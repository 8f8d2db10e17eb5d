// Finding the faults in files of games, and cutting them out.

#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "absl/status/status.h"

namespace basil {

// Lists every fault on `out`, and fails if there is any. Beyond what each
// reader checks, a game must end as its record says.
absl::Status VerifyGames(const std::vector<std::string>& paths,
                         std::ostream& out);

// Rewrites each faulty file with only its headers and sound games, keeping the
// original beside it as FILE.damaged.
absl::Status RepairGames(const std::vector<std::string>& paths,
                         std::ostream& out);

}  // namespace basil
