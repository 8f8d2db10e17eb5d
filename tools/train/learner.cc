#include "tools/train/learner.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "tools/train/floats.h"

HWY_BEFORE_NAMESPACE();
namespace basil {
namespace {

// A group's row steps once it has had one use for this many of a batch's
// examples.
constexpr size_t kExamplesPerUse = 32;

// In multiples of the learning rate and the weight decay.
struct GroupPace {
  float own_rate;
  float shared_rate;
  float decay;
};
// A row's own part has less data than the shared one. Patterns are so many that
// they would otherwise learn the labels' noise.
constexpr GroupPace kBucketPace = {
    .own_rate = 0.5F, .shared_rate = 1, .decay = 1};
constexpr GroupPace kPatternPace = {
    .own_rate = 0.4F, .shared_rate = 0.4F, .decay = 10};

// Dense layers are rounded at a scale that suits their weights.
constexpr float kMaxDenseWeight = 8;

// The part of [0, count) that falls to one of the threads.
std::pair<size_t, size_t> ShareOf(size_t count, int thread, int threads) {
  return {count * thread / threads, count * (thread + 1) / threads};
}

}  // namespace

Learner::Learner(TrainingState& state, const Target& target, float weight_decay,
                 int threads, Layers layers)
    : state_(state),
      network_(state.network),
      target_(target),
      weight_decay_(weight_decay),
      layers_(layers),
      groups_(RowGroupsOf(network_)),
      first_layer_(network_),
      sums_(network_.weights.size()),
      uses_(network_.input_rows),
      workers_(threads, {network_, first_layer_}),
      team_(threads) {}

double Learner::Step(std::span<const Example> batch, float rate,
                     const Relabel& relabel) {
  ++state_.optimizer.steps;
  if (!relations_ && network_.architecture.hidden_relation_inputs() > 0)
    relations_.emplace(network_, batch, target_);
  const AdamStep<float> later = {batch.size(), rate, weight_decay_,
                                 kMaxRealWeight};
  const Update step = {batch.size(), rate, 1,
                       1 + batch.size() / kExamplesPerUse};
  const Update sum_only = {batch.size(), rate, SIZE_MAX, SIZE_MAX};
  double loss = 0;
  for (std::span<const Example> rest = batch; !rest.empty();) {
    const size_t count =
        std::min(rest.size(), Backpropagator::kMaxExamples * workers_.size());
    loss += RunWorkers(rest.first(count), relabel);
    rest = rest.subspan(count);
    team_.Run([&](int thread) {
      UpdateFirstLayer(thread, rest.empty() ? step : sum_only);
      UpdateLaterLayers(thread, later, rest.empty());
    });
  }
  if (!network_.dense_layers.empty()) StepDenseLayers(later);
  return loss;
}

void Learner::Flush(size_t batch_size, float rate) {
  team_.Run(
      [&](int thread) { UpdateFirstLayer(thread, {batch_size, rate, 1, 1}); });
}

double Learner::RunWorkers(std::span<const Example> examples,
                           const Relabel& relabel) {
  std::vector<double> losses(workers_.size());
  team_.Run([&](int thread) {
    const auto [first, end] = ShareOf(examples.size(), thread, team_.size());
    const std::span<const Example> share = examples.subspan(first, end - first);
    const auto learn = layers_ == kAllLayers
                           ? &Backpropagator::Learn
                           : &Backpropagator::LearnLaterLayers;
    losses[thread] =
        (workers_[thread].*learn)(relabel ? relabel(share) : share, target_);
  });
  return std::accumulate(losses.begin(), losses.end(), 0.0);
}

// Neighbouring rows are about as busy, so the threads take turns at short runs.
void Learner::UpdateFirstLayer(int thread, const Update& update) {
  constexpr int kRun = 8;
  if (layers_ != kAllLayers) return;
  const auto take_turns = [&](int first, int end, auto function) {
    for (int run = first + thread * kRun; run < end;
         run += team_.size() * kRun) {
      for (int i = run; i < std::min(run + kRun, end); ++i)
        (this->*function)(i, update);
    }
  };
  const bool bucketed = network_.bias_input > kPieceSquareInputs;
  take_turns(bucketed ? network_.bias_input : 0, network_.first_pattern(),
             &Learner::UpdateRow);
  take_turns(0, static_cast<int>(groups_.size()), &Learner::UpdateGroup);
}

void Learner::UpdateRow(int row, const Update& update) {
  if (!Collect(row, update.least_uses)) return;
  StepRow(row, {update.batch_size, update.rate, weight_decay_, kMaxRealWeight});
  first_layer_.CopyRow(network_, row);
}

void Learner::UpdateGroup(int number, const Update& update) {
  const RowGroup group = groups_[number];
  const GroupPace pace = group.patterns ? kPatternPace : kBucketPace;
  const float limit = group.patterns ? kMaxPatternWeight : kMaxRealWeight;
  const int width = network_.width();
  alignas(64) std::array<float, Architecture::kMaxWidth> sums, change;
  std::fill_n(sums.begin(), width, 0);
  bool stepped = false;
  for (int row = group.first; row < group.end(); row += group.stride) {
    if (!Collect(row, update.least_grouped_uses)) continue;
    floats::AddScaled(1, &sums_[network_.InputRow(row)], width, sums.data());
    StepRow(row, {update.batch_size, update.rate * pace.own_rate,
                  weight_decay_ * pace.decay, limit});
    stepped = true;
  }
  if (!stepped) return;

  AdamState& shared = state_.shared_optimizer;
  const size_t first = network_.InputRow(number);
  std::fill_n(change.begin(), width, 0);
  AdamStep<float>{update.batch_size, update.rate * pace.shared_rate, 0, limit}
      .Take(++state_.row_steps[network_.input_rows + number], width,
            sums.data(), &shared.mean[first], &shared.square[first],
            change.data());
  for (int row = group.first; row < group.end(); row += group.stride) {
    float* const weights = &network_.weights[network_.InputRow(row)];
    for (int i = 0; i < width; ++i)
      weights[i] = std::clamp(weights[i] + change[i], -limit, limit);
    first_layer_.CopyRow(network_, row);
  }
}

void Learner::UpdateLaterLayers(int thread, const AdamStep<float>& step,
                                bool due) {
  constexpr size_t kBlock = Architecture::kWidthStep;
  const size_t start = network_.OutputRow(0);
  const auto blocks =
      ShareOf((sums_.size() - start) / kBlock, thread, team_.size());
  const size_t first = start + blocks.first * kBlock;
  const size_t end = start + blocks.second * kBlock;
  for (Backpropagator& worker : workers_)
    worker.CollectLaterLayers(first, end, &sums_[first]);
  const size_t first_dense =
      network_.OutputRow(network_.architecture.output_buckets);
  if (due && first < first_dense)
    StepWeights(step, first, std::min(end, first_dense));
}

void Learner::StepDenseLayers(AdamStep<float> step) {
  // Layers that read only relations have few weights and cannot learn games by
  // heart, so they take longer steps.
  constexpr float kRelationFactor = 20;
  constexpr float kRelationLimit = 0.004F;
  if (network_.architecture.hidden_inputs == HiddenInputs::kRelations)
    step.rate = std::min(step.rate * kRelationFactor, kRelationLimit);
  step.limit = kMaxDenseWeight;
  if (relations_) relations_->Centre(sums_);
  StepWeights(step, network_.dense_layers.front().first, sums_.size());
  if (relations_) relations_->AdjustStep();
}

void Learner::StepWeights(const AdamStep<float>& step, size_t first,
                          size_t end) {
  AdamState& adam = state_.optimizer;
  step.Take(adam.steps, end - first, &sums_[first], &adam.mean[first],
            &adam.square[first], &network_.weights[first]);
}

bool Learner::Collect(int row, size_t least_uses) {
  for (Backpropagator& worker : workers_) {
    const int uses = worker.TakeUses(row);
    if (uses > 0) worker.CollectRow(row, &sums_[network_.InputRow(row)]);
    uses_[row] += uses;
  }
  return uses_[row] >= least_uses;
}

void Learner::StepRow(int row, const AdamStep<float>& step) {
  AdamState& adam = state_.optimizer;
  const size_t first = network_.InputRow(row);
  uses_[row] = 0;
  step.Take(++state_.row_steps[row], network_.width(), &sums_[first],
            &adam.mean[first], &adam.square[first], &network_.weights[first]);
}

}  // namespace basil
HWY_AFTER_NAMESPACE();
