// Loshchilov and Hutter's AdamW, in vectors of floats or of doubles.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "eval/nnue/simd.h"

HWY_BEFORE_NAMESPACE();
namespace basil {

template <typename Real>
struct AdamStep {
  // Moves `count` weights, and zeroes their summed gradients. `number` counts
  // these weights' steps, from 1. `means` and `squares` are running means of
  // each weight's slope and of its square.
  void Take(int64_t number, size_t count, Real* sums, Real* means,
            Real* squares, Real* weights) const {
    constexpr Real kMeanDecay = 0.9;
    constexpr Real kSquareDecay = 0.999;
    // Keeps the means of unused weights from decaying into slow denormals.
    constexpr Real kTiny = sizeof(Real) == 4 ? 1e-15 : 1e-100;
    constexpr Real kEpsilon = sizeof(Real) == 4 ? 1e-9 : 1e-13;
    const auto age = static_cast<Real>(number);
    const Real stride = rate * std::sqrt(1 - std::pow(kSquareDecay, age)) /
                        (1 - std::pow(kMeanDecay, age));
    const Real per_example = 1 / static_cast<Real>(examples);
    const Real kept = std::max<Real>(1 - rate * decay, 0);
    const Real most = limit;
    size_t i = 0;
    const auto take = [&](auto tag) {
      const auto all = [&](Real value) { return simd::Set(tag, value); };
      for (; i + simd::Lanes(tag) <= count; i += simd::Lanes(tag)) {
        const auto slope = simd::MulAdd(simd::LoadU(tag, sums + i),
                                        all(per_example), all(kTiny));
        const auto mean = simd::MulAdd(simd::LoadU(tag, means + i) - slope,
                                       all(kMeanDecay), slope);
        const auto square =
            simd::MulAdd(simd::LoadU(tag, squares + i) - slope * slope,
                         all(kSquareDecay), slope * slope);
        const auto weight =
            simd::LoadU(tag, weights + i) * all(kept) -
            all(stride) * mean / (simd::Sqrt(square) + all(kEpsilon));
        simd::StoreU(all(0), tag, sums + i);
        simd::StoreU(mean, tag, means + i);
        simd::StoreU(square, tag, squares + i);
        simd::StoreU(simd::Clamp(weight, all(-most), all(most)), tag,
                     weights + i);
      }
    };
    take(simd::ScalableTag<Real>());
    take(simd::CappedTag<Real, 1>());
  }

  size_t examples;  // In the batch.
  Real rate;
  Real decay = 0;
  Real limit = std::numeric_limits<Real>::max();  // Of a weight's size.
};

}  // namespace basil
HWY_AFTER_NAMESPACE();
