#include "tools/train/epoch.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "absl/strings/str_format.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/run/run_folder.h"
#include "tools/train/imitation.h"

namespace basil {
namespace {

// The batch, with `count` of its positions once more for the teacher to label.
// They are spread evenly, so that the threads share that work.
std::vector<Example> WithRehearsal(std::span<const Example> batch,
                                   size_t count) {
  std::vector<Example> mixed;
  for (size_t i = 0; i < batch.size(); ++i) {
    mixed.push_back(batch[i]);
    mixed.resize(i + 1 + count * (i + 1) / batch.size(), batch[i].Unlabelled());
  }
  return mixed;
}

std::vector<Example> AllUnlabelled(std::span<const Example> examples) {
  std::vector<Example> unlabelled;
  for (const Example& example : examples)
    unlabelled.push_back(example.Unlabelled());
  return unlabelled;
}

// Moves the mean toward the weights, which have just learnt from `examples`.
void UpdateAverage(const Schedule& schedule, double examples,
                   TrainingState& state) {
  const auto pull = static_cast<float>(
      -std::expm1(-examples / static_cast<double>(schedule.averaged_examples)));
  std::ranges::transform(state.average, state.network.weights,
                         state.average.begin(),
                         [pull](float mean, float weight) {
                           return mean + pull * (weight - mean);
                         });
}

}  // namespace

absl::Status Epoch::Run(const TrainingSet& examples, TrainingState& state,
                        const Heartbeat& heartbeat) const {
  constexpr int kStepsBetweenAverages = 32;
  const auto labelling = [&](uint64_t walks) -> Learner::Relabel {
    if (!teacher) return nullptr;
    return [this, walks](std::span<const Example> share) {
      return LabelByTeacher(share, *teacher, walks);
    };
  };
  const auto from_games = static_cast<size_t>(
      std::ceil(batch_size * (imitating ? 1 : 1 - schedule.rehearsal)));
  const auto total = static_cast<double>(examples.training_count());
  const bool averaging = schedule.averaged_examples > 0;
  if (averaging && state.average.empty()) state.average = state.network.weights;

  // It starts afresh each epoch, as it would after a checkpoint.
  Learner learner(state, target, weight_decay, threads, layers);
  double loss = 0;
  double learnt = 0;
  double seen = 0;
  double averaged = 0;
  const auto rate = [&] {
    return schedule.Rate(state.epochs() + seen / total, state.optimizer.steps);
  };
  const auto average = [&] {
    if (averaging)
      UpdateAverage(schedule, seen - std::exchange(averaged, seen), state);
  };
  RETURN_IF_ERROR(examples.ForEachBatch(
      from_games, Random(seed, state.epochs()).Next(),
      [&](std::span<const Example> games) {
        const std::vector<Example> batch =
            imitating ? AllUnlabelled(games)
                      : WithRehearsal(games, (batch_size - from_games) *
                                                 games.size() / from_games);
        loss +=
            learner.Step(batch, rate(),
                         labelling(Random(seed, state.optimizer.steps).Next()));
        learnt += static_cast<double>(batch.size());
        seen += static_cast<double>(games.size());
        if (state.optimizer.steps % kStepsBetweenAverages == 0) average();
        return heartbeat(absl::StrFormat("epoch %d of %d, %.0f%%, loss %.6f",
                                         state.epochs() + 1, schedule.epochs,
                                         100 * seen / total, loss / learnt))
                   ? absl::OkStatus()
                   : RunInterrupted();
      }));
  learner.Flush(batch_size, rate());
  average();

  const std::span<const Example> held_out = examples.held_out();
  const RealNetwork published = state.Published();
  const FixedRows rows(published);
  // Their imitations are the same each time.
  const double held_out_loss =
      Backpropagator(published, rows)
          .Loss(imitating ? labelling(0)(AllUnlabelled(held_out)) : held_out,
                target);
  state.training_losses.push_back(loss / learnt);
  state.held_out_losses.push_back(held_out_loss /
                                  std::max<double>(held_out.size(), 1));
  return absl::OkStatus();
}

}  // namespace basil
