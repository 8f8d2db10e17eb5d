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

// Calls `work(tile, first)` for runs of neurons short enough to stay in
// registers while many rows go by. `tile` is an array of vectors as long as the
// run.
template <typename Work>
HWY_INLINE void ForEachTile(int width, Work work) {
  constexpr simd::ScalableTag<int16_t> kTag;
  constexpr int kLanes = simd::MaxLanes(kTag);
  using Vector = simd::Vec<decltype(kTag)>;
  int first = 0;
  for (; first + 8 * kLanes <= width; first += 8 * kLanes)
    work(std::array<Vector, 8>(), first);
  for (; first < width; first += 32)
    work(std::array<Vector, 32 / kLanes>(), first);
}

HWY_INLINE auto LoadWeights(const int16_t* from) {
  return simd::Load(simd::ScalableTag<int16_t>(), from);
}
HWY_INLINE auto LoadWeights(const int8_t* from) {
  const simd::ScalableTag<int16_t> d;
  return simd::PromoteTo(d,
                         simd::Load(simd::Rebind<int8_t, decltype(d)>(), from));
}

// Rows of a table of weights, by number.
template <typename Weight>
struct RowChanges {
  const Weight* weights;
  std::span<const uint16_t> added;
  std::span<const uint16_t> removed;
};

// to = from + the added rows - the removed ones. The two may be the same.
HWY_INLINE void UpdateNeurons(const int16_t* from,
                              const RowChanges<int16_t>& pieces,
                              const RowChanges<int8_t>& patterns, int width,
                              int16_t* to) {
  constexpr simd::ScalableTag<int16_t> kTag;
  constexpr size_t kLanes = simd::MaxLanes(kTag);
  ForEachTile(width, [&](auto tile, size_t first) {
    const auto apply = [&](const auto& changes) {
      for (const size_t row : changes.added) {
        const auto* weights = changes.weights + row * width + first;
        for (size_t v = 0; v < tile.size(); ++v)
          tile[v] += LoadWeights(weights + v * kLanes);
      }
      for (const size_t row : changes.removed) {
        const auto* weights = changes.weights + row * width + first;
        for (size_t v = 0; v < tile.size(); ++v)
          tile[v] -= LoadWeights(weights + v * kLanes);
      }
    };
    for (size_t v = 0; v < tile.size(); ++v)
      tile[v] = simd::Load(kTag, from + first + v * kLanes);
    apply(pieces);
    apply(patterns);
    for (size_t v = 0; v < tile.size(); ++v)
      simd::Store(tile[v], kTag, to + first + v * kLanes);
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

// to = clamp(sum >> shift, 0, 1024)^2 / 1024. `count` is a multiple of 16.
inline void ActivateHidden(const int32_t* sums, int count, int shift,
                           int16_t* to) {
  const simd::ScalableTag<int32_t> wide;
  const simd::Rebind<int16_t, decltype(wide)> d;
  for (int i = 0; i < count; i += static_cast<int>(simd::Lanes(wide))) {
    const auto shifted = simd::DemoteTo(
        d, simd::ShiftRightSame(simd::Load(wide, sums + i), shift));
    const auto eightfold = simd::ShiftLeft<3>(
        simd::Clamp(shifted, simd::Zero(d), simd::Set(d, 1024)));
    simd::Store(simd::MulHigh(eightfold, eightfold), d, to + i);
  }
}

// `count` is a multiple of 16.
inline int32_t DotProduct(const int16_t* a, const int16_t* b, int count) {
  const simd::CappedTag<int16_t, 16> d;
  const simd::RepartitionToWide<decltype(d)> wide;
  auto sum = simd::Zero(wide);
  auto spill = simd::Zero(wide);
  for (int i = 0; i < count; i += static_cast<int>(simd::Lanes(d))) {
    sum = simd::ReorderWidenMulAccumulate(wide, simd::Load(d, a + i),
                                          simd::Load(d, b + i), sum, spill);
  }
  return simd::GetLane(simd::SumOfLanes(wide, simd::Add(sum, spill)));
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
    const auto active = both != simd::Zero(wide);
    // Compressing straight into memory is very slow on AMD's processors.
    simd::StoreU(simd::Compress(numbers, active), wide, pairs + found);
    found += simd::CountTrue(wide, active);
  }
  return static_cast<int>(found);
}

// One tile of MultiplyPairs, from the weights and biases of its first output.
template <int kOutputs, typename Pairs>
HWY_INLINE void MultiplyTile(const int16_t* inputs, const Pairs& pairs,
                             const int16_t* weights, const int32_t* biases,
                             size_t outputs, int32_t* sums) {
  constexpr simd::ScalableTag<int16_t> kTag;
  constexpr simd::ScalableTag<int32_t> kWide;
  constexpr int kLanes = simd::MaxLanes(kWide);
  constexpr int kVectors = kOutputs / kLanes;
  std::array<simd::Vec<decltype(kWide)>, kVectors> sum, spill;
  sum.fill(simd::Zero(kWide));
  spill = sum;
  HWY_UNROLL(4)
  for (const size_t pair : pairs) {
    int32_t bits = 0;
    std::memcpy(&bits, inputs + 2 * pair, sizeof bits);
    const auto both = simd::BitCast(kTag, simd::Set(kWide, bits));
    const int16_t* row = weights + 2 * pair * outputs;
    for (int v = 0; v < kVectors; ++v) {
      sum[v] = simd::ReorderWidenMulAccumulate(
          kWide, both, simd::Load(kTag, row + 2 * v * kLanes), sum[v],
          spill[v]);
    }
  }
  for (int v = 0, at = 0; v < kVectors; ++v, at += kLanes) {
    simd::Store(simd::RearrangeToOddPlusEven(sum[v], spill[v]) +
                    simd::Load(kWide, biases + at),
                kWide, sums + at);
  }
}

// sums = biases + weights x inputs, where only the listed pairs of inputs may
// be other than zero. Weights are laid out as in DenseLayer, and `outputs` is a
// multiple of 16.
template <typename Pairs>
HWY_INLINE void MultiplyPairs(const int16_t* inputs, const Pairs& pairs,
                              const int16_t* weights, const int32_t* biases,
                              int outputs, int32_t* sums) {
  int first = 0;
  for (; first + 64 <= outputs; first += 64) {
    MultiplyTile<64>(inputs, pairs, weights + 2 * first, biases + first,
                     outputs, sums + first);
  }
  for (; first + 32 <= outputs; first += 32) {
    MultiplyTile<32>(inputs, pairs, weights + 2 * first, biases + first,
                     outputs, sums + first);
  }
  if (first < outputs) {
    MultiplyTile<16>(inputs, pairs, weights + 2 * first, biases + first,
                     outputs, sums + first);
  }
}

}  // namespace basil
HWY_AFTER_NAMESPACE();
