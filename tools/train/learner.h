// Takes AdamW steps on several threads.
//
// A row takes a step only after examples have switched it on. One that belongs
// to a group waits for many, while its gradient adds up. That spares most of
// the work, and keeps a rare row from moving as far for one example as a common
// one does for a thousand.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/base/thread_team.h"
#include "tools/lib/adam/adam.h"
#include "tools/train/backprop.h"
#include "tools/train/checkpoint.h"
#include "tools/train/relation_spread.h"

namespace basil {

class Learner {
 public:
  // If given, makes the examples to use out of a thread's share of a batch.
  using Relabel = std::function<std::vector<Example>(std::span<const Example>)>;

  enum Layers : uint8_t { kAllLayers, kLaterLayers };

  // Steps change `state`, which must outlive this.
  Learner(TrainingState& state, const Target& target, float weight_decay,
          int threads, Layers layers = kAllLayers);

  // Returns the summed loss, as it was before the step.
  double Step(std::span<const Example> batch, float rate,
              const Relabel& relabel = nullptr);

  // Steps the rows that are still waiting. Then `state` holds all that was
  // learnt.
  void Flush(size_t batch_size, float rate);

 private:
  struct Update {
    size_t batch_size;
    float rate;
    // The uses that a row needs for a step, by itself and in a group.
    size_t least_uses;
    size_t least_grouped_uses;
  };

  double RunWorkers(std::span<const Example> examples, const Relabel& relabel);
  void UpdateFirstLayer(int thread, const Update& update);
  void UpdateRow(int row, const Update& update);
  void UpdateGroup(int number, const Update& update);
  void UpdateLaterLayers(int thread, const AdamStep<float>& step, bool due);
  void StepDenseLayers(AdamStep<float> step);
  void StepWeights(const AdamStep<float>& step, size_t first, size_t end);

  // Adds up the workers' gradients for a row. Returns whether it is due a step.
  bool Collect(int row, size_t least_uses);
  void StepRow(int row, const AdamStep<float>& step);

  TrainingState& state_;
  RealNetwork& network_;
  const Target target_;
  const float weight_decay_;
  const Layers layers_;

  const std::vector<RowGroup> groups_;
  FixedRows first_layer_;
  // The gradient since each weight's last step, and each row's uses in it.
  AlignedVector<float> sums_;
  std::vector<size_t> uses_;
  std::optional<RelationSpread> relations_;  // Measured on the first batch.

  std::vector<Backpropagator> workers_;
  ThreadTeam team_;
};

}  // namespace basil
