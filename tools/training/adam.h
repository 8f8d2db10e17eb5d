// Loshchilov and Hutter's AdamW.

#pragma once

#include <cstdint>
#include <span>

#include "tools/training/real_network.h"

namespace basil {

struct AdamW {
  explicit AdamW(size_t size) : mean(size), square(size) {}

  // Steps every weight down the mean of `count` examples' gradients, which lie
  // summed in `shares`, and zeroes those. A Learner does this faster.
  void Step(std::span<RealNetwork> shares, size_t count, float rate,
            float decay, RealNetwork& network);

  // Running means of each weight's slope and of its square.
  AlignedVector<float> mean;
  AlignedVector<float> square;
  int64_t steps = 0;
};

}  // namespace basil
