// bullet's quantised.bin on disk, with the note that says how it is laid out.

#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "eval/nnue/network.h"

namespace basil {

// Unless `mirrored` is set, it is as a note beside the file says.
absl::StatusOr<Network> ReadBulletFile(const std::string& source,
                                       std::optional<bool> mirrored);

// `source` is where the network came from. Returns what to tell the user.
absl::StatusOr<std::string> WriteBulletFile(const Network& network,
                                            const std::string& source,
                                            const std::string& folder,
                                            bool force);

}  // namespace basil
