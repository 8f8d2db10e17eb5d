// Networks for tests.

#pragma once

#include "engine/base/random.h"
#include "eval/nnue/network.h"

namespace basil {

// With king buckets for the first rank, the second, and the rest.
inline Architecture SmallArchitecture() {
  Architecture shape = {.width = 32, .output_buckets = 4};
  for (int square = 0; square < 64; ++square) {
    shape.king_buckets[square] = std::min(square / 8, 2);
  }
  return shape;
}

// With everything that format version 2 adds.
inline Architecture RichArchitecture() {
  Architecture shape = SmallArchitecture();
  shape.hidden_inputs = HiddenInputs::kBoth;
  shape.hidden_widths = {16, 32};
  return shape;
}

// With what version 3 adds too.
inline Architecture PatternArchitecture() {
  Architecture shape = RichArchitecture();
  shape.pawn_pairs = shape.threats = true;
  return shape;
}

inline Network RandomNetwork(const Architecture& shape) {
  Random random(1);
  const auto fill = [&](auto& weights, int limit) {
    for (auto& weight : weights) weight = random.Below(2 * limit + 1) - limit;
  };
  Network network(shape);
  fill(network.input_weights, 60);
  fill(network.pattern_weights, 20);
  fill(network.input_biases, 100);
  fill(network.output_weights, 128);
  fill(network.output_biases, 5000);
  for (DenseLayer& layer : network.dense_layers) {
    layer.shift = 11;
    fill(layer.weights, 1000);
    fill(layer.biases, 1'000'000);
  }
  return network;
}

}  // namespace basil
