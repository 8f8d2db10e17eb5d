// Networks trained by bullet, the GPU trainer.

#pragma once

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "eval/nnue/network.h"

namespace basil {

// Reads the `quantised.bin` of a plain (768 -> N)x2 -> 1 network with squared
// clipped ReLU and scales of 255, 64 and 400. The size gives N. The result
// scores exactly as the original.
absl::StatusOr<Network> ConvertBulletNetwork(absl::string_view bytes);

}  // namespace basil
