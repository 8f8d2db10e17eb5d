// Texel tuning: Adam on the squared error between each label and the winning
// chance, sigmoid(score / scale), that the evaluation predicts.

#pragma once

#include <bitset>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/tune/dataset.h"
#include "tools/tune/real_model.h"

namespace basil {

using WeightSet = std::bitset<kWeightCount>;

// The weights of the named groups and terms, or of "all".
absl::StatusOr<WeightSet> SelectWeights(const std::vector<std::string>& names);

struct Objective {
  // The mean loss. Also adds its gradient to `gradient`, unless that is null.
  double Loss(const RealWeights& weights, std::span<const Sample> samples,
              int threads, RealWeights* gradient = nullptr) const;

  double sigmoid_scale;
  // The result's share of the target; the search score has the rest.
  double result_weight;
};

// The scale at which the search scores, or the evaluation where there are none,
// best predict the results. Tuning at it keeps the size of a centipawn.
double FitSigmoidScale(const RealWeights& weights,
                       std::span<const Sample> samples);

struct Schedule {
  int epochs = 30;
  int batch_size = 16'384;
  double learning_rate = 1;  // It falls to zero along a cosine.
  int threads = 1;
  uint64_t seed = 1;

  WeightSet frozen = {};
  // A pulled weight's start counts for as much as this many positions, so
  // weights that the data seldom sees stay near it.
  WeightSet pulled = {};
  double pull_positions = 0;
};

struct EpochLoss {
  int epoch;  // 0 is before any step.
  double training;
  double held_out;  // Zero if nothing is held out.
};

struct TuningState {
  RealWeights weights;
  // Adam's running means of each weight's slope and of its square.
  RealWeights means = {};
  RealWeights squares = {};
  std::vector<EpochLoss> losses = {};
};

// Goes on from `state`, which holds the `start` if it has no losses yet. It is
// up to date whenever `on_epoch` is called, which may end the run by returning
// false. Shuffles `dataset`.
void Optimize(const RealWeights& start, Dataset& dataset,
              const Objective& objective, const Schedule& schedule,
              const std::function<bool(const EpochLoss&)>& on_epoch,
              TuningState& state);

}  // namespace basil
