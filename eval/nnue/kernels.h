// The two vector loops of inference. Rows start on a cache line, and widths are
// multiples of 32.

#pragma once

#include <cstdint>

#include "eval/nnue/simd.h"

HWY_BEFORE_NAMESPACE();
namespace basil {

// to = from + each of `added` - each of `removed`. With std::arrays of rows the
// inner loops unroll.
template <typename Added, typename Removed>
HWY_INLINE void UpdateNeurons(const int16_t* from, const Added& added,
                              const Removed& removed, int width, int16_t* to) {
  const simd::ScalableTag<int16_t> d;
  const int lanes = static_cast<int>(simd::Lanes(d));
  HWY_UNROLL(4)
  for (int i = 0; i < width; i += lanes) {
    auto sum = simd::Load(d, from + i);
    for (const int16_t* row : added)
      sum = simd::Add(sum, simd::Load(d, row + i));
    for (const int16_t* row : removed)
      sum = simd::Sub(sum, simd::Load(d, row + i));
    simd::Store(sum, d, to + i);
  }
}

// The sum of clamp(neuron, 0, ceiling)^2 * weight over both sides. Multiplying
// by the weight first keeps a product in 16 bits, a trick from Lizard.
inline int32_t ActivateAndSum(const int16_t* ours, const int16_t* theirs,
                              const int16_t* weights, int width,
                              int16_t ceiling) {
  const simd::ScalableTag<int16_t> d;
  const simd::ScalableTag<int32_t> wide;
  const int lanes = static_cast<int>(simd::Lanes(d));
  const auto top = simd::Set(d, ceiling);
  auto sum = simd::Zero(wide);
  auto spill = simd::Zero(wide);
  for (const int16_t* neurons : {ours, theirs}) {
    HWY_UNROLL(4)
    for (int i = 0; i < width; i += lanes, weights += lanes) {
      const auto clipped =
          simd::Clamp(simd::Load(d, neurons + i), simd::Zero(d), top);
      sum = simd::ReorderWidenMulAccumulate(
          wide, simd::Mul(clipped, simd::Load(d, weights)), clipped, sum,
          spill);
    }
  }
  return simd::GetLane(simd::SumOfLanes(wide, simd::Add(sum, spill)));
}

}  // namespace basil
HWY_AFTER_NAMESPACE();
