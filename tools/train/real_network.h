// A network in floating point, as it is trained. Gradients have the same shape.

#pragma once

#include <cstdint>

#include "absl/status/statusor.h"
#include "eval/nnue/network.h"

namespace basil {

// Keeps 33 input weights from overflowing a neuron, and output weights within
// what the kernels can multiply.
inline constexpr float kMaxRealWeight = 1.98F;

struct RealNetwork {
  // All weights zero.
  explicit RealNetwork(const Architecture& shape);

  // Where each part starts in `weights`. The input biases are one more input
  // row, and each output row is followed by its bias, padded to keep rows
  // aligned.
  size_t InputRow(int input) const {
    return static_cast<size_t>(input) * width();
  }
  size_t OutputRow(int bucket) const {
    return InputRow(bias_input + 1) +
           static_cast<size_t>(bucket) *
               (2 * width() + Architecture::kWidthStep);
  }
  size_t OutputBias(int bucket) const {
    return OutputRow(bucket) + size_t{2} * width();
  }

  int width() const { return architecture.width; }

  Architecture architecture;
  int bias_input;
  AlignedVector<float> weights;
};

RealNetwork RandomStart(const Architecture& shape, uint64_t seed);

// Starts out playing as `parent` does. It may be wider, and may have king or
// output buckets where `parent` has one. Its output is in `centipawn_scale`s.
absl::StatusOr<RealNetwork> StartFrom(const Network& parent,
                                      const Architecture& shape,
                                      int centipawn_scale, uint64_t seed);

// The output scale is the finest that the largest output weight allows.
Network Quantize(const RealNetwork& real, int centipawn_scale);

}  // namespace basil
