// The loss and its gradient, in vectors.
//
// Nearly all the work is in the first layer: adding up the rows of the inputs
// that are switched on, and adding the slopes back to the same rows. Both are
// done in 16-bit integers, which move twice as fast as floats and leave errors
// far below a batch's own noise. The later layers are in floats.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "tools/training/active_rows.h"
#include "tools/training/example.h"
#include "tools/training/real_network.h"

namespace basil {

// A copy of the first layer's weights, laid out as in RealNetwork.
struct FixedRows {
  // What a real weight of 1 is stored as.
  static constexpr float kScale = 2048;

  explicit FixedRows(const RealNetwork& network);
  void CopyRow(const RealNetwork& network, int row);

  AlignedVector<int16_t> weights;
};

// One for each thread.
class Backpropagator {
 public:
  // More examples than this could fill the 16-bit sums.
  static constexpr size_t kMaxExamples = 4096;

  // `network` gives the later layers. Both must outlive this.
  Backpropagator(const RealNetwork& network, const FixedRows& first_layer);

  // The summed loss of any number of examples.
  double Loss(std::span<const Example> examples, const Target& target);

  // The same, but it also finds the gradient, which must be collected before
  // the next call.
  double Learn(std::span<const Example> examples, const Target& target);

  // These may be called from any thread, each for its own rows or weights.
  // Returns how often the row was switched on, and forgets that.
  int TakeUses(int row) { return std::exchange(uses_[row], 0); }
  // Both add the gradient to `to`, and zero it here.
  void CollectRow(int row, float* to);
  // From `first` up to `end`, counted as in RealNetwork::weights.
  void CollectLaterLayers(size_t first, size_t end, float* to);

 private:
  enum Mode : uint8_t { kLossOnly, kMeasureSlopes, kLearn };

  double Run(std::span<const Example> examples, const Target& target,
             Mode mode);
  void SortByKingBuckets(std::span<const Example> examples);
  void ChooseUnits();

  void Activate(const std::array<RowList, 2>& rows);
  float Sum(const float* inputs, int count, RealNeuron neuron) const;
  float HiddenOutput(const Example& example, float direct, int bucket);
  float BackThroughHiddenLayers(float slope, float direct, int bucket);
  void BackToFirstLayer(float slope, int bucket);
  void AddSlopes(const std::array<RowList, 2>& rows);

  const float* InputsOf(size_t dense_layer) const {
    return &activations_[dense_layer]
                        [dense_layer == 0 ? first_hidden_input_ : 0];
  }
  float* LaterSum(size_t weight) {
    return &later_sums_[weight - network_.OutputRow(0)];
  }

  const RealNetwork& network_;
  const FixedRows& first_layer_;
  const int width_;
  // Where the first hidden layer's inputs start in `activations_[0]`.
  const int first_hidden_input_;
  std::vector<uint32_t> order_;

  // Of one example, with the mover's half first.
  AlignedVector<int16_t> fixed_;  // The neurons, and then their slopes.
  AlignedVector<float> clipped_;
  // By layer, from the first to the last hidden one. Relations follow the first
  // layer's activations.
  std::vector<AlignedVector<float>> activations_;
  std::vector<AlignedVector<float>> slopes_;

  // Each neuron's slopes are counted in a unit that suits their recent size.
  AlignedVector<float> recent_squares_;
  double recent_examples_ = 0;
  AlignedVector<float> units_;
  AlignedVector<float> per_unit_;

  AlignedVector<int16_t> row_sums_;
  std::vector<int> uses_;
  AlignedVector<float> later_sums_;
};

}  // namespace basil
