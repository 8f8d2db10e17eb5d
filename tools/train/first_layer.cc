#include "tools/train/first_layer.h"

#include <algorithm>
#include <numeric>

#include "tools/train/floats.h"

HWY_BEFORE_NAMESPACE();
namespace basil {
namespace {

constexpr int kStripe = StripedRows::kStripe;
constexpr simd::ScalableTag<int16_t> kShorts;
constexpr int kShortLanes = simd::MaxLanes(kShorts);
constexpr int kVectors = kStripe / kShortLanes;

// One stripe of the mover's neurons and of the opponent's, in registers.
using Stripes =
    std::array<std::array<simd::Vec<decltype(kShorts)>, kVectors>, 2>;

template <typename Visit>
HWY_INLINE void ForEachVector(Stripes& stripes, Visit visit) {
  for (int half = 0; half < 2; ++half) {
    for (int v = 0; v < kVectors; ++v)
      visit(stripes[half][v], half, v * kShortLanes);
  }
}

}  // namespace

FixedRows::FixedRows(const RealNetwork& network) : StripedRows(network) {
  for (int row = 0; row < network.input_rows; ++row) CopyRow(network, row);
}

void FixedRows::CopyRow(const RealNetwork& network, int row) {
  const float* const from = &network.weights[network.InputRow(row)];
  for (int first = 0, width = network.width(); first < width;
       first += kStripe) {
    int16_t* const to = At(row, first);
    for (int i = 0; i < kStripe; i += floats::kLanes) {
      floats::StoreRounded(
          floats::Load(from + first + i) * floats::Splat(kScale), to + i);
    }
  }
}

FirstLayerBatch::FirstLayerBatch(const RealNetwork& network,
                                 const FixedRows& weights)
    : weights_(weights),
      width_(network.width()),
      sums_(network),
      uses_(network.input_rows) {}

void FirstLayerBatch::Clear() {
  rows_.clear();
  starts_ = {0};
}

void FirstLayerBatch::Add(const std::array<RowList, 2>& rows) {
  const size_t first = rows_.size();
  rows_.resize(first + rows[0].size());
  for (int i = 0; i < rows[0].size(); ++i)
    rows_[first + i] = {rows[0][i], rows[1][i]};
  starts_.push_back(rows_.size());
}

// It lets the processor guess where the loops over rows end.
void FirstLayerBatch::SortByLength() {
  order_.resize(starts_.size() - 1);
  const auto length = [&](size_t i) { return starts_[i + 1] - starts_[i]; };
  std::array<uint32_t, kMaxActiveRows + 2> next = {};
  for (size_t i = 0; i < order_.size(); ++i) ++next[length(i) + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  for (size_t i = 0; i < order_.size(); ++i) order_[next[length(i)]++] = i;
}

template <typename Visit>
void FirstLayerBatch::ForEachStripeOfEachExample(Visit visit) {
  for (int first = 0; first < width_; first += kStripe) {
    for (const uint32_t example : order_) {
      visit(first, Neurons(example) + first,
            std::span(rows_.data() + starts_[example],
                      rows_.data() + starts_[example + 1]));
    }
  }
}

void FirstLayerBatch::Activate() {
  SortByLength();
  neurons_.resize(std::max(neurons_.size(), order_.size() * 2 * width_));
  const int width = width_;
  ForEachStripeOfEachExample([&](int first, int16_t* neurons, auto inputs) {
    const int16_t* const weights = weights_.At(0, first);
    Stripes sums;
    ForEachVector(sums, [](auto& sum, int, int) { sum = simd::Zero(kShorts); });
    HWY_UNROLL(2)
    for (const auto& rows : inputs) {
      ForEachVector(sums, [&](auto& sum, int half, int lane) {
        sum = simd::SaturatedAdd(
            sum, simd::Load(kShorts, weights + rows[half] * kStripe + lane));
      });
    }
    ForEachVector(sums, [&](auto sum, int half, int lane) {
      simd::Store(simd::Clamp(sum, simd::Zero(kShorts),
                              simd::Set(kShorts, FixedRows::kScale)),
                  kShorts, neurons + half * width + lane);
    });
  });
}

void FirstLayerBatch::AddSlopes() {
  for (const auto [ours, theirs] : rows_) {
    ++uses_[ours];
    ++uses_[theirs];
  }
  const int width = width_;
  ForEachStripeOfEachExample([&](int first, int16_t* neurons, auto inputs) {
    int16_t* const sums = sums_.At(0, first);
    Stripes slopes;
    ForEachVector(slopes, [&](auto& slope, int half, int lane) {
      slope = simd::Load(kShorts, neurons + half * width + lane);
    });
    HWY_UNROLL(2)
    for (const auto& rows : inputs) {
      ForEachVector(slopes, [&](auto slope, int half, int lane) {
        int16_t* const sum = sums + rows[half] * kStripe + lane;
        simd::Store(simd::SaturatedAdd(slope, simd::Load(kShorts, sum)),
                    kShorts, sum);
      });
    }
  });
}

void FirstLayerBatch::CollectRow(int row, const float* units, float* to) {
  using floats::Load;
  for (int first = 0, width = width_; first < width; first += kStripe) {
    int16_t* const sums = sums_.At(row, first);
    for (int i = 0; i < kStripe; i += floats::kLanes) {
      floats::Store(simd::MulAdd(Load(sums + i), Load(units + first + i),
                                 Load(to + first + i)),
                    to + first + i);
    }
    std::fill_n(sums, kStripe, 0);
  }
}

}  // namespace basil
HWY_AFTER_NAMESPACE();
