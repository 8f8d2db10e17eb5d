// The vector loops of training. Only the rows of the pieces on the board are
// read and written, which is what makes a CPU fast enough.

#pragma once

#include <span>

#include "tools/train/examples.h"
#include "tools/train/real_network.h"

namespace basil {

// The loss is the squared error between sigmoid(output) and this.
struct Target {
  float For(const Example& example) const;

  // The search score becomes sigmoid(score / centipawn_scale).
  int centipawn_scale = 200;
  // The game result's share; the search score has the rest.
  float result_weight = 0.1F;
};

// For the side to move, in units of the centipawn scale.
float RealOutput(const RealNetwork& network, const Example& example);

// The summed loss. Also adds its gradient to `gradient`, unless that is null.
double Backpropagate(const RealNetwork& network,
                     std::span<const Example> examples, const Target& target,
                     RealNetwork* gradient);

// Loshchilov and Hutter's AdamW.
struct AdamW {
  explicit AdamW(size_t size) : mean(size), square(size) {}

  // Steps down the mean of `count` examples' gradients, which lie summed in
  // `shares`, and zeroes those.
  void Step(std::span<RealNetwork> shares, size_t count, float rate,
            float decay, RealNetwork& network);

  AlignedVector<float> mean;
  AlignedVector<float> square;
  int64_t steps = 0;
};

}  // namespace basil
