#include "tools/train/relation_spread.h"

#include <cmath>

#include "tools/train/active_rows.h"

namespace basil {

RelationSpread::RelationSpread(RealNetwork& network,
                               std::span<const Example> sample,
                               const Target& target)
    : network_(network) {
  constexpr float kTypicalSpread = 0.3F;
  constexpr float kLeastVariance = 0.01F;
  const auto count = static_cast<float>(sample.size());
  std::array<float, kRelationInputs> inputs, squares = {};
  for (const Example& example : sample) {
    // The label stands in for the first layer's output.
    RelationInputs(CountsOf(BoardOf(example), example.turn),
                   static_cast<float>(example.score) /
                       static_cast<float>(target.centipawn_scale),
                   inputs.data());
    for (int i = 0; i < kRelationInputs; ++i) {
      means_[i] += inputs[i] / count;
      squares[i] += inputs[i] * inputs[i] / count;
    }
  }
  for (int i = 0; i < kRelationInputs; ++i) {
    stretches_[i] =
        kTypicalSpread /
        std::sqrt(squares[i] - means_[i] * means_[i] + kLeastVariance);
  }
}

template <typename Visit>
void RelationSpread::ForEachWeight(Visit visit) {
  const RealNetwork::Dense& layer = network_.dense_layers.front();
  for (int neuron = 0; neuron < layer.outputs; ++neuron) {
    const size_t first = layer.Row(neuron + 1) - kRelationInputs;
    for (int input = 0; input < kRelationInputs; ++input)
      visit(input, first + input, layer.Bias(neuron));
  }
}

void RelationSpread::Centre(std::span<float> gradient) {
  before_step_.clear();
  ForEachWeight([&](int input, size_t weight, size_t bias) {
    gradient[weight] -= means_[input] * gradient[bias];
    before_step_.push_back(network_.weights[weight]);
  });
}

void RelationSpread::AdjustStep() {
  const float* before = before_step_.data();
  ForEachWeight([&](int input, size_t weight, size_t bias) {
    const float change =
        (network_.weights[weight] - *before) * stretches_[input];
    network_.weights[weight] = *before++ + change;
    network_.weights[bias] -= means_[input] * change;
  });
}

}  // namespace basil
