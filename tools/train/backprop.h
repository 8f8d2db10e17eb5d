// The loss and its gradient, in vectors. The layers after the first are in
// floats.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tools/train/active_rows.h"
#include "tools/train/example.h"
#include "tools/train/first_layer.h"
#include "tools/train/real_network.h"

namespace basil {

// One for each thread.
class Backpropagator {
 public:
  // More examples than this could fill the 16-bit sums.
  static constexpr size_t kMaxExamples = 4096;

  // `network` gives the later layers. Both must outlive this.
  Backpropagator(const RealNetwork& network, const FixedRows& first_layer);

  // The summed loss of any number of examples.
  double Loss(std::span<const Example> examples, const Target& target);

  // In units of the centipawn scale, for the side to move.
  float Output(const Example& example) {
    Run({&example, 1}, {}, kLossOnly);
    return output_;
  }

  // The same as Loss, but it also finds the gradient, which must be collected
  // before the next call.
  double Learn(std::span<const Example> examples, const Target& target);
  // The first layer gets no gradient.
  double LearnLaterLayers(std::span<const Example> examples,
                          const Target& target) {
    return Run(examples, target, kMeasureSlopes);
  }

  // These may be called from any thread, each for its own rows or weights.
  // Returns how often the row was switched on, and forgets that.
  int TakeUses(int row) { return first_layer_.TakeUses(row); }
  // Both add the gradient to `to`, and zero it here.
  void CollectRow(int row, float* to) {
    first_layer_.CollectRow(row, units_.data(), to);
  }
  // From `first` up to `end`, counted as in RealNetwork::weights.
  void CollectLaterLayers(size_t first, size_t end, float* to);

 private:
  enum Mode : uint8_t { kLossOnly, kMeasureSlopes, kLearn };

  double Run(std::span<const Example> examples, const Target& target,
             Mode mode);
  double RunPart(std::span<const Example> examples, const Target& target,
                 Mode mode);
  void ChooseUnits();

  void Activate(const int16_t* neurons);
  float Sum(const float* inputs, int count, RealNeuron neuron) const;
  float HiddenOutput(const RelationCounts& counts, float direct, int bucket);
  float BackThroughHiddenLayers(float slope, float direct, int bucket);
  void BackToFirstLayer(float slope, int bucket, int16_t* slopes);

  const float* InputsOf(size_t dense_layer) const {
    return &activations_[dense_layer]
                        [dense_layer == 0 ? first_hidden_input_ : 0];
  }
  float* LaterSum(size_t weight) {
    return &later_sums_[weight - network_.OutputRow(0)];
  }

  const RealNetwork& network_;
  FirstLayerBatch first_layer_;
  const int width_;
  // Where the first hidden layer's inputs start in `activations_[0]`.
  const int first_hidden_input_;
  std::vector<RelationCounts> counts_;  // By example.

  // Of one example, with the mover's half first.
  float output_ = 0;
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

  AlignedVector<float> later_sums_;
};

}  // namespace basil
