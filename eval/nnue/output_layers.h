// From the first layer's neurons to a score, in vectors.

#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>

#include "eval/evaluator.h"
#include "eval/nnue/kernels.h"
#include "eval/nnue/network.h"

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
        activations_(std::max(2 * width_, Architecture::kMaxHiddenWidth)),
        pairs_(activations_.size() / 2),
        sums_(Architecture::kMaxHiddenWidth) {}

  int Score(const int16_t* ours, const int16_t* theirs, int pieces) {
    const int bucket = network_.architecture.OutputBucket(pieces);
    const int32_t sum = ActivateAndSum(ours, theirs, network_.OutputRow(bucket),
                                       width_, ceiling());
    const int32_t dense =
        network_.dense_layers.empty() ? 0 : DenseOutput(ours, theirs, bucket);
    return BelowKnownWin(network_.Centipawns(sum, bucket, dense));
  }

 private:
  int16_t ceiling() const { return static_cast<int16_t>(network_.input_scale); }

  int32_t DenseOutput(const int16_t* ours, const int16_t* theirs, int bucket) {
    int16_t* const activations = activations_.data();
    Activate<DenseLayer::kSquareShift>(ours, width_, ceiling(), activations);
    Activate<DenseLayer::kSquareShift>(theirs, width_, ceiling(),
                                       activations + width_);
    // Most of the first layer is switched off in any one position.
    std::span pairs(pairs_.data(),
                    ListActivePairs(activations, 2 * width_, pairs_.data()));
    for (const DenseLayer& layer : network_.dense_layers) {
      MultiplyPairs(activations, pairs, layer.weights.data(),
                    layer.biases.data(), layer.outputs, sums_.data());
      if (&layer == &network_.dense_layers.back()) break;
      for (int i = 0; i < layer.outputs; ++i) {
        activations[i] = static_cast<int16_t>(
            std::clamp(sums_[i] >> layer.shift, 0, DenseLayer::kCeiling));
      }
      pairs = std::span(pairs_).first(layer.outputs / 2);
      std::iota(pairs.begin(), pairs.end(), 0);
    }
    return sums_[bucket] >> network_.dense_layers.back().shift;
  }

  const Network& network_;
  const int width_;
  AlignedVector<int16_t> activations_;
  AlignedVector<int32_t> pairs_;
  AlignedVector<int32_t> sums_;
};

}  // namespace basil
