// Networks in the layout of bullet, the GPU trainer.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "eval/nnue/network.h"

namespace basil {

// Reads the `quantised.bin` of a network with squared clipped ReLU and scales
// of 255, 64 and 400. `shape` gives the buckets and the mirroring, and the size
// gives the width. The result scores exactly as the original.
absl::StatusOr<Network> ConvertBulletNetwork(absl::string_view bytes,
                                             Architecture shape);

// The reverse, for any network without hidden layers. The output layer is
// rounded to those scales. King and output buckets lie one after another.
absl::StatusOr<std::string> ToBulletNetwork(const Network& network);

// The constants that an engine needs in order to read that file.
std::string DescribeBulletLayout(const Architecture& shape);
// The reverse, but for the width. No text means no buckets and no mirroring.
Architecture ParseBulletLayout(absl::string_view text);

}  // namespace basil
