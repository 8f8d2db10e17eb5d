// Networks in the layout of bullet, the GPU trainer.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "eval/nnue/network.h"

namespace basil {

// Reads the `quantised.bin` of a plain (768 -> N)x2 -> 1 network with squared
// clipped ReLU and scales of 255, 64 and 400. The size gives N. The result
// scores exactly as the original.
absl::StatusOr<Network> ConvertBulletNetwork(absl::string_view bytes);

// The reverse, for any network without hidden layers. The output layer is
// rounded to those scales. King and output buckets lie one after another.
absl::StatusOr<std::string> ToBulletNetwork(const Network& network);

// The constants that an engine needs in order to read that file.
std::string DescribeBulletLayout(const Architecture& shape);

}  // namespace basil
