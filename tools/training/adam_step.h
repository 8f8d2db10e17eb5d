// The arithmetic of one AdamW step.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "tools/training/floats.h"

HWY_BEFORE_NAMESPACE();
namespace basil {

struct AdamStep {
  // Moves `count` weights, and zeroes their summed gradients. `number` counts
  // these weights' steps, from 1.
  void Take(int64_t number, size_t count, float* sums, float* means,
            float* squares, float* weights) const {
    using floats::Floats, floats::Load, floats::Splat, floats::Store;
    constexpr float kMeanDecay = 0.9F;
    constexpr float kSquareDecay = 0.999F;
    // Keeps the means of unused weights from decaying into slow denormals.
    constexpr float kTiny = 1e-15F;
    const auto age = static_cast<float>(number);
    const Floats stride =
        Splat(rate * std::sqrt(1 - std::pow(kSquareDecay, age)) /
              (1 - std::pow(kMeanDecay, age)));
    const Floats per_example = Splat(1 / static_cast<float>(examples));
    const Floats kept = Splat(std::max(1 - rate * decay, 0.0F));
    const Floats most = Splat(limit);
    for (size_t i = 0; i < count; i += floats::kLanes) {
      const Floats slope =
          simd::MulAdd(Load(sums + i), per_example, Splat(kTiny));
      const Floats mean =
          simd::MulAdd(Load(means + i) - slope, Splat(kMeanDecay), slope);
      const Floats square = simd::MulAdd(Load(squares + i) - slope * slope,
                                         Splat(kSquareDecay), slope * slope);
      const Floats weight = Load(weights + i) * kept -
                            stride * mean / (simd::Sqrt(square) + Splat(1e-9F));
      Store(Splat(0), sums + i);
      Store(mean, means + i);
      Store(square, squares + i);
      Store(simd::Clamp(weight, simd::Neg(most), most), weights + i);
    }
  }

  size_t examples;  // In the batch.
  float rate;
  float decay;
  float limit;  // Of a weight's size.
};

}  // namespace basil
HWY_AFTER_NAMESPACE();
