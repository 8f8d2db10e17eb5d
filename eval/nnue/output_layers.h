// From the first layer's neurons to a score, in vectors.

#pragma once

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <span>

#include "engine/base/profiled.h"
#include "eval/evaluator.h"
#include "eval/nnue/inputs.h"
#include "eval/nnue/kernels.h"
#include "eval/nnue/network.h"
#include "eval/nnue/relations.h"

namespace basil {

inline int BelowKnownWin(int score) {
  return std::clamp(score, 1 - kKnownWin, kKnownWin - 1);
}

// One for each thread, as it has working space.
class OutputLayers {
 public:
  explicit OutputLayers(const Network& network)
      : network_(network),
        width_(network.architecture.width),
        neuron_inputs_(network.architecture.hidden_neuron_inputs()),
        relation_inputs_(network.architecture.hidden_relation_inputs()),
        inputs_(std::max(neuron_inputs_ + relation_inputs_,
                         Architecture::kMaxHiddenWidth)),
        pairs_(inputs_.size() / 2),
        sums_(Architecture::kMaxHiddenWidth) {
    if (network.dense_layers.empty()) return;
    const DenseLayer& last = network.dense_layers.back();
    for (int bucket = 0; bucket < last.outputs; ++bucket) {
      for (int i = 0; i < last.inputs; ++i)
        last_rows_.push_back(last.weights[last.WeightIndex(i, bucket)]);
    }
  }

  // Call this well before Score: a vector that is loaded from numbers which
  // have only just been stored has to wait for them.
  void Prepare(const InputBoard& board, Color mover) {
    if (relation_inputs_ == 0) return;
    CountRelations(board.sets, board.attacks, mover, relations());
    // The leads come too late to be skipped when they are zero.
    relations()[relation::kLead] = 1;
    relations()[kRelationsOfSide + relation::kLead] = 1;
  }

  int Score(const int16_t* ours, const int16_t* theirs, int men) {
    const int bucket = network_.architecture.OutputBucket(men);
    const int32_t sum = ActivateAndSum(ours, theirs, network_.OutputRow(bucket),
                                       width_, ceiling());
    const int32_t dense = network_.dense_layers.empty()
                              ? 0
                              : DenseOutput(ours, theirs, sum, bucket);
    return BelowKnownWin(network_.Centipawns(sum, bucket, dense));
  }

 private:
  int16_t ceiling() const { return static_cast<int16_t>(network_.input_scale); }
  int16_t* relations() { return &inputs_[neuron_inputs_]; }

  BASIL_PROFILED int32_t DenseOutput(const int16_t* ours, const int16_t* theirs,
                                     int32_t direct_sum, int bucket) {
    int16_t* const inputs = inputs_.data();
    int32_t* const sums = sums_.data();
    const auto multiply = [&](const DenseLayer& layer, const auto& pairs) {
      MultiplyPairs(inputs, pairs, layer.weights.data(), layer.biases.data(),
                    layer.outputs, sums);
    };
    const DenseLayer* layer = network_.dense_layers.data();
    if (neuron_inputs_ > 0) {
      Activate<DenseLayer::kSquareShift>(ours, width_, ceiling(), inputs);
      Activate<DenseLayer::kSquareShift>(theirs, width_, ceiling(),
                                         inputs + width_);
    }
    // Most neurons and relations are zero in any one position.
    const int active = ListActivePairs(inputs, layer->inputs, pairs_.data());
    if (relation_inputs_ > 0)
      WriteLeads(network_.Lead(direct_sum, bucket), relations());
    multiply(*layer, std::span(pairs_.data(), active));
    while (true) {
      ActivateHidden(sums, layer->outputs, layer->shift, inputs);
      if (++layer == &network_.dense_layers.back()) break;
      multiply(*layer, std::views::iota(0, layer->inputs / 2));
    }
    const int64_t sum = DotProduct(
        inputs, &last_rows_[static_cast<size_t>(bucket) * layer->inputs],
        layer->inputs);
    return static_cast<int32_t>(sum + layer->biases[bucket]) >> layer->shift;
  }

  const Network& network_;
  const int width_;
  const int neuron_inputs_;
  const int relation_inputs_;
  // The last dense layer's weights by bucket, since only one is needed.
  AlignedVector<int16_t> last_rows_;
  // Of one dense layer at a time.
  AlignedVector<int16_t> inputs_;
  AlignedVector<int32_t> pairs_;
  AlignedVector<int32_t> sums_;
};

}  // namespace basil
