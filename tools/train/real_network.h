// A network in floating point, as it is trained. Gradients have the same shape.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "eval/nnue/network.h"
#include "tools/train/example.h"

namespace basil {

// Keeps 33 input weights from overflowing a neuron, and output weights within
// what the kernels can multiply.
inline constexpr float kMaxRealWeight = 1.98F;
// Keeps a pattern's weights within a byte.
inline constexpr float kMaxPatternWeight = 127.0F / 255;

// Where a neuron after the first layer has its weights and its bias.
struct RealNeuron {
  size_t row;
  size_t bias;
};

struct RealNetwork {
  // Where a dense layer lies in `weights`. Each output has a row of weights.
  struct Dense : LayerShape {
    size_t Row(int output) const {
      return first + static_cast<size_t>(output) * inputs;
    }
    size_t Bias(int output) const { return Row(outputs) + output; }
    RealNeuron Neuron(int output) const { return {Row(output), Bias(output)}; }

    size_t first;
  };

  // All weights zero.
  explicit RealNetwork(const Architecture& shape);

  // Where each part starts in `weights`. The input rows are those of pieces on
  // squares, one of biases, and those of patterns. Each output row is followed
  // by its bias, padded to keep rows aligned. Any dense layers come last.
  size_t InputRow(int input) const {
    return static_cast<size_t>(input) * width();
  }
  size_t OutputRow(int bucket) const {
    return InputRow(input_rows) + static_cast<size_t>(bucket) *
                                      (2 * width() + Architecture::kWidthStep);
  }
  size_t OutputBias(int bucket) const {
    return OutputRow(bucket) + size_t{2} * width();
  }

  RealNeuron OutputNeuron(int bucket) const {
    return {OutputRow(bucket), OutputBias(bucket)};
  }
  // All the dense layers but the last, which has a neuron for each output
  // bucket.
  std::span<const Dense> hidden_layers() const {
    return std::span(dense_layers).first(architecture.hidden_widths.size());
  }

  int width() const { return architecture.width; }
  int first_pattern() const { return bias_input + 1; }

  Architecture architecture;
  int bias_input;
  int input_rows;
  AlignedVector<float> weights;
  std::vector<Dense> dense_layers;
};

RealNetwork RandomStart(const Architecture& shape, uint64_t seed);

// Whether StartFrom could grow `parent` into `shape`. Layers may widen, buckets
// may split, and patterns, hidden layers and their inputs may be added.
absl::Status CheckGrowth(const Architecture& parent, const Architecture& shape);

// Starts out playing as `parent` does. Its output is in `centipawn_scale`s.
absl::StatusOr<RealNetwork> StartFrom(const Network& parent,
                                      const Architecture& shape,
                                      int centipawn_scale, uint64_t seed);

// Each layer after the first gets the finest scale at which its weights fit the
// kernels and no position can make its sums overflow 32 bits. The errors of the
// first and the output layer are made to cancel on positions like `sample`.
Network Quantize(const RealNetwork& real, int centipawn_scale,
                 std::span<const Example> sample = {});

}  // namespace basil
