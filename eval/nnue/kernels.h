// The vector loops of inference. Rows start on a cache line, and widths are
// multiples of 32.

#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#include "eval/nnue/simd.h"

HWY_BEFORE_NAMESPACE();
namespace basil {

inline constexpr simd::ScalableTag<int16_t> kShorts;
inline constexpr int kShortLanes = simd::MaxLanes(kShorts);

// Calls `work(tile, first)` for runs of neurons short enough to stay in
// registers while many rows go by. `tile` is an array of vectors as long as the
// run.
template <typename Work>
HWY_INLINE void ForEachTile(int width, Work work) {
  using Shorts = simd::Vec<decltype(kShorts)>;
  int first = 0;
  for (; first + 8 * kShortLanes <= width; first += 8 * kShortLanes) {
    work(std::array<Shorts, 8>(), first);
  }
  for (; first < width; first += 32)
    work(std::array<Shorts, 32 / kShortLanes>(), first);
}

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

// Rows to add to the neurons, and rows to take from them.
template <typename Weight>
struct RowChanges {
  std::span<const Weight* const> added;
  std::span<const Weight* const> removed;
};

// The same for many rows, some of 8 bits.
HWY_INLINE void UpdateNeurons(const int16_t* from, RowChanges<int16_t> wide,
                              RowChanges<int8_t> narrow, int width,
                              int16_t* to) {
  ForEachTile(width, [&](auto sums, int first) {
    constexpr int kVectors = sums.size();
    const auto load = [&](const int16_t* row, int v) {
      return simd::Load(kShorts, row + first + v * kShortLanes);
    };
    const auto widen = [&](const int8_t* row, int v) {
      const simd::Rebind<int8_t, decltype(kShorts)> bytes;
      return simd::PromoteTo(kShorts,
                             simd::Load(bytes, row + first + v * kShortLanes));
    };
    for (int v = 0; v < kVectors; ++v) sums[v] = load(from, v);
    for (const int16_t* row : wide.added)
      for (int v = 0; v < kVectors; ++v) sums[v] += load(row, v);
    for (const int16_t* row : wide.removed)
      for (int v = 0; v < kVectors; ++v) sums[v] -= load(row, v);
    for (const int8_t* row : narrow.added)
      for (int v = 0; v < kVectors; ++v) sums[v] += widen(row, v);
    for (const int8_t* row : narrow.removed)
      for (int v = 0; v < kVectors; ++v) sums[v] -= widen(row, v);
    for (int v = 0; v < kVectors; ++v)
      simd::Store(sums[v], kShorts, to + first + v * kShortLanes);
  });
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

// to = clamp(neuron, 0, ceiling)^2 / 2^kShift, rounded. The ceiling is 255 at
// most.
template <int kShift>
void Activate(const int16_t* neurons, int width, int16_t ceiling, int16_t* to) {
  const simd::ScalableTag<int16_t> d;
  const simd::ScalableTag<uint16_t> u;
  for (int i = 0; i < width; i += static_cast<int>(simd::Lanes(d))) {
    const auto clipped =
        simd::BitCast(u, simd::Clamp(simd::Load(d, neurons + i), simd::Zero(d),
                                     simd::Set(d, ceiling)));
    const auto rounded = clipped * clipped + simd::Set(u, 1 << (kShift - 1));
    simd::Store(simd::BitCast(d, simd::ShiftRight<kShift>(rounded)), d, to + i);
  }
}

// Lists the pairs of neighbouring `values` that are not both zero, and returns
// their number. `pairs` needs room for all. `count` is a multiple of 32.
inline int ListActivePairs(const int16_t* values, int count, int32_t* pairs) {
  const simd::ScalableTag<int16_t> d;
  const simd::ScalableTag<int32_t> wide;
  const int lanes = static_cast<int>(simd::Lanes(wide));
  auto numbers = simd::Iota(wide, 0);
  size_t found = 0;
  for (int i = 0; i < count;
       i += 2 * lanes, numbers += simd::Set(wide, lanes)) {
    const auto both = simd::BitCast(wide, simd::Load(d, values + i));
    found += simd::CompressStore(numbers, both != simd::Zero(wide), wide,
                                 pairs + found);
  }
  return static_cast<int>(found);
}

// sums = biases + weights x inputs, where only the listed pairs of inputs may
// be other than zero. Weights are laid out as in DenseLayer, and `outputs` is a
// multiple of 16.
inline void MultiplyPairs(const int16_t* inputs, std::span<const int32_t> pairs,
                          const int16_t* weights, const int32_t* biases,
                          int outputs, int32_t* sums) {
  constexpr simd::ScalableTag<int16_t> kTag;
  constexpr simd::ScalableTag<int32_t> kWide;
  constexpr int kLanes = simd::MaxLanes(kWide);
  constexpr int kVectors = 16 / kLanes;
  for (int first = 0; first < outputs; first += 16) {
    std::array<simd::Vec<decltype(kWide)>, kVectors> sum, spill;
    sum.fill(simd::Zero(kWide));
    spill = sum;
    for (const int32_t pair : pairs) {
      int32_t bits = 0;
      std::memcpy(&bits, inputs + 2 * pair, sizeof bits);
      const auto both = simd::BitCast(kTag, simd::Set(kWide, bits));
      const int16_t* row = weights + 2 * (pair * outputs + first);
      for (int v = 0; v < kVectors; ++v) {
        sum[v] = simd::ReorderWidenMulAccumulate(
            kWide, both, simd::Load(kTag, row + 2 * v * kLanes), sum[v],
            spill[v]);
      }
    }
    for (int v = 0, at = first; v < kVectors; ++v, at += kLanes) {
      simd::Store(simd::RearrangeToOddPlusEven(sum[v], spill[v]) +
                      simd::Load(kWide, biases + at),
                  kWide, sums + at);
    }
  }
}

}  // namespace basil
HWY_AFTER_NAMESPACE();
