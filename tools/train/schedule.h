// How long and how fast a network learns, and how far it trusts its games.
// docs/nnue.md gives the reasons.

#pragma once

#include <cstdint>
#include <optional>

namespace basil {

// A network that has learnt from so many positions is seasoned.
inline constexpr uint64_t kSeasonedPositions = 100'000'000;

struct Schedule {
  // For random weights, and for imitating an evaluator.
  static Schedule Fresh() { return {.epochs = 12, .learning_rate = 0.001F}; }
  // These two are for a network that has learnt from so many positions. The
  // more it knows, the less new games may move it. An unknown number counts as
  // many.
  static Schedule Finishing(std::optional<uint64_t> experience);
  // `window` counts the positions that it has games of.
  static Schedule Endless(std::optional<uint64_t> experience, uint64_t window);

  // `steps` counts from the start of the optimiser.
  float Rate(double epochs_done, int64_t steps) const;

  int epochs;
  float learning_rate;
  // The share of each batch that the starting network labels itself.
  double rehearsal = 0;
  // At 0, the rate falls along a cosine and the last weights are published.
  // Otherwise the rate is steady, and what is published is a running mean of
  // the weights over about this many examples.
  uint64_t averaged_examples = 0;
  // As in Target.
  float result_weight = 0.1F;
  float lambda = 0.8F;
  // Whether the published network's later layers are fitted to the results.
  bool calibrate = false;
};

// What a user asks for, in place of the defaults.
struct ScheduleChoice {
  Schedule AppliedTo(Schedule schedule) const {
    schedule.epochs = epochs.value_or(schedule.epochs);
    schedule.learning_rate = learning_rate.value_or(schedule.learning_rate);
    schedule.rehearsal = rehearsal.value_or(schedule.rehearsal);
    schedule.result_weight = result_weight.value_or(schedule.result_weight);
    schedule.lambda = lambda.value_or(schedule.lambda);
    schedule.calibrate = calibrate.value_or(schedule.calibrate);
    return schedule;
  }

  std::optional<int> epochs = {};
  std::optional<float> learning_rate = {};
  std::optional<double> rehearsal = {};
  std::optional<float> result_weight = {};
  std::optional<float> lambda = {};
  std::optional<bool> calibrate = {};
};

}  // namespace basil
