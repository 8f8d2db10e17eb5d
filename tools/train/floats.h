// Short names for Highway's vectors of floats, which the trainer's loops share.

#pragma once

#include <cstdint>

#include "eval/nnue/simd.h"

HWY_BEFORE_NAMESPACE();
namespace basil::floats {

inline constexpr simd::ScalableTag<float> kTag;
inline constexpr int kLanes = simd::MaxLanes(kTag);
using Floats = simd::Vec<decltype(kTag)>;

inline Floats Load(const float* from) { return simd::Load(kTag, from); }
inline Floats Splat(float value) { return simd::Set(kTag, value); }
inline void Store(Floats values, float* to) { simd::Store(values, kTag, to); }

// To and from 16-bit integers. A value that does not fit saturates.
inline constexpr simd::Rebind<int16_t, decltype(kTag)> kShortTag;
inline Floats Load(const int16_t* from) {
  return simd::ConvertTo(kTag,
                         simd::PromoteTo(simd::RebindToSigned<decltype(kTag)>(),
                                         simd::Load(kShortTag, from)));
}
inline void StoreRounded(Floats values, int16_t* to) {
  simd::Store(simd::DemoteTo(kShortTag, simd::NearestInt(values)), kShortTag,
              to);
}

inline void AddTo(Floats values, float* to) { Store(Load(to) + values, to); }
inline float Sum(Floats values) {
  return simd::GetLane(simd::SumOfLanes(kTag, values));
}

// `count` is a multiple of 16 in these.
inline float Dot(const float* a, const float* b, int count) {
  // Several sums hide the time that each addition takes.
  constexpr int kSums = 4;
  Floats sums[kSums] = {Splat(0), Splat(0), Splat(0), Splat(0)};
  int i = 0;
  while (i + kSums * kLanes <= count) {
    for (Floats& sum : sums) {
      sum = simd::MulAdd(Load(a + i), Load(b + i), sum);
      i += kLanes;
    }
  }
  for (; i < count; i += kLanes)
    sums[0] = simd::MulAdd(Load(a + i), Load(b + i), sums[0]);
  return Sum(sums[0] + sums[1] + (sums[2] + sums[3]));
}

inline void AddScaled(float factor, const float* from, int count, float* to) {
  HWY_UNROLL(4)
  for (int i = 0; i < count; i += kLanes) {
    Store(simd::MulAdd(Splat(factor), Load(from + i), Load(to + i)), to + i);
  }
}

}  // namespace basil::floats
HWY_AFTER_NAMESPACE();
