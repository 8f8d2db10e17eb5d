// One pass of a network over its training positions.

#pragma once

#include <cstdint>

#include "absl/status/status.h"
#include "eval/evaluator.h"
#include "tools/train/checkpoint.h"
#include "tools/train/learner.h"
#include "tools/train/schedule.h"
#include "tools/train/training_set.h"

namespace basil {

struct Epoch {
  // Adds its losses to `state`.
  absl::Status Run(const TrainingSet& examples, TrainingState& state,
                   const Heartbeat& heartbeat) const;

  Schedule schedule;
  Target target;
  int batch_size;
  float weight_decay;
  uint64_t seed;
  int threads;
  // It labels the schedule's share of rehearsal, or everything when imitating.
  const Model* teacher = nullptr;
  bool imitating = false;
  Learner::Layers layers = Learner::kAllLayers;
};

}  // namespace basil
