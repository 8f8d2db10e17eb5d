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

inline Network RandomNetwork(const Architecture& shape) {
  Random random(1);
  const auto fill = [&](auto& weights, int limit) {
    for (auto& weight : weights) weight = random.Below(2 * limit + 1) - limit;
  };
  Network network(shape);
  fill(network.input_weights, 60);
  fill(network.input_biases, 100);
  fill(network.output_weights, 128);
  fill(network.output_biases, 5000);
  return network;
}

}  // namespace basil
