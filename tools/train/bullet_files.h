// bullet's quantised.bin on disk, with the note that says how it is laid out,
// and positions with their scores.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "eval/nnue/network.h"
#include "tools/train/architecture_choice.h"

namespace basil {

// Where `choice` leaves the buckets or the mirroring open, they are as a note
// beside the file says.
absl::StatusOr<Network> ReadBulletFile(const std::string& source,
                                       const ArchitectureChoice& choice);

// `source` is where the network came from. Returns what to tell the user.
absl::StatusOr<std::string> WriteBulletFile(const Network& network,
                                            const std::string& source,
                                            const std::string& folder,
                                            bool force);

}  // namespace basil
