// The first layer's part in a batch: adding up the rows of the inputs that are
// switched on, and adding the slopes back to the same rows.
//
// That is most of the trainer's work, and memory limits it. So it is done in
// 16-bit integers, whose errors are far below a batch's own noise. And it is
// done for a few neurons at a time, whose weights then stay in the cache while
// all the examples go by.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "tools/train/active_rows.h"
#include "tools/train/real_network.h"

namespace basil {

// A number for each input row and neuron.
class StripedRows {
 public:
  // Neurons that lie together for all the rows.
  static constexpr int kStripe = Architecture::kWidthStep;

  explicit StripedRows(const RealNetwork& network)
      : rows_(network.input_rows), values_(network.OutputRow(0)) {}

  // `neuron` is the first of a stripe.
  int16_t* At(int row, int neuron) { return &values_[Index(row, neuron)]; }
  const int16_t* At(int row, int neuron) const {
    return &values_[Index(row, neuron)];
  }

 private:
  size_t Index(size_t row, size_t neuron) const {
    return neuron * rows_ + row * kStripe;
  }

  size_t rows_;
  AlignedVector<int16_t> values_;
};

// A copy of the first layer's weights.
struct FixedRows : StripedRows {
  // What a real weight of 1 is stored as.
  static constexpr float kScale = 2048;

  explicit FixedRows(const RealNetwork& network);
  void CopyRow(const RealNetwork& network, int row);
};

// One for each thread.
class FirstLayerBatch {
 public:
  // `weights` must outlive this.
  FirstLayerBatch(const RealNetwork& network, const FixedRows& weights);

  // Examples are numbered in the order in which they are added.
  void Clear();
  void Add(const std::array<RowList, 2>& rows);

  // Sets every example's neurons, clamped between 0 and FixedRows::kScale.
  void Activate();
  // The mover's half, then the opponent's.
  int16_t* Neurons(size_t example) { return &neurons_[example * 2 * width_]; }
  // Once the caller has replaced the neurons by their slopes, adds those to the
  // sums of their rows.
  void AddSlopes();

  // These may be called from any thread, each for its own rows. Returns how
  // often the row was switched on, and forgets that.
  int TakeUses(int row) { return std::exchange(uses_[row], 0); }
  // Adds the row's sums, times each neuron's unit, to `to`, and zeroes them.
  void CollectRow(int row, const float* units, float* to);

 private:
  void SortByLength();
  template <typename Visit>
  void ForEachStripeOfEachExample(Visit visit);

  const FixedRows& weights_;
  const int width_;
  // The mover's row and the opponent's for each input, and where each example's
  // inputs start.
  std::vector<std::array<uint16_t, 2>> rows_;
  std::vector<uint32_t> starts_;
  std::vector<uint32_t> order_;
  AlignedVector<int16_t> neurons_;
  StripedRows sums_;
  std::vector<int> uses_;
};

}  // namespace basil
