#include "tools/tune/optimizer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/minimum.h"
#include "engine/base/random.h"
#include "engine/base/thread_team.h"
#include "engine/io/line_reader.h"
#include "tools/lib/adam/adam.h"

namespace basil {
namespace {

double Sigmoid(double x) { return 1 / (1 + std::exp(-x)); }

struct Share {
  double loss = 0;
  RealWeights gradient{};
};

void Accumulate(const Objective& objective, const RealWeights& weights,
                std::span<const Sample> samples, bool with_gradient,
                Share& share) {
  const double scale = objective.sigmoid_scale;
  for (size_t i = 0; i < samples.size(); ++i) {
    // Shuffling has scattered the facts all over the heap.
    const auto* upcoming =
        samples[std::min(i + 4, samples.size() - 1)].score_facts().data();
    for (const int offset : {0, 32, 64}) __builtin_prefetch(upcoming + offset);

    const auto [result, score] = samples[i].label();
    const double target = score ? std::lerp(Sigmoid(*score / scale), result,
                                            objective.result_weight)
                                : result;
    const RealEvaluation evaluation(weights, samples[i]);
    const double chance = Sigmoid(evaluation.white_score() / scale);
    const double error = chance - target;
    share.loss += error * error;
    if (with_gradient) {
      evaluation.AddGradient(2 * error * chance * (1 - chance) / scale,
                             share.gradient);
    }
  }
}

}  // namespace

absl::StatusOr<WeightSet> SelectWeights(const std::vector<std::string>& names) {
  WeightSet set;
  for (const std::string& name : names) {
    bool known = false;
    for (const TermInfo& term : kTerms) {
      const auto matches = [&](const char* own) {
        return absl::EqualsIgnoreCase(name, own);
      };
      if (!matches("all") && !matches(term.group) && !matches(term.name))
        continue;
      known = true;
      for (int i = 0; i < term.size(); ++i) set.set(OffsetOf(term) + i);
    }
    if (!known) {
      return absl::InvalidArgumentError(absl::StrCat(
          Quoted(name), " is not a group or a term; `basil eval` lists them"));
    }
  }
  return set;
}

double Objective::Loss(const RealWeights& weights,
                       std::span<const Sample> samples, int threads,
                       RealWeights* gradient) const {
  if (samples.empty()) return 0;
  std::vector<Share> shares(threads);
  ThreadTeam(threads).Run([&](int i) {
    const size_t first = samples.size() * i / threads;
    const size_t end = samples.size() * (i + 1) / threads;
    Accumulate(*this, weights, samples.subspan(first, end - first),
               gradient != nullptr, shares[i]);
  });
  const auto count = static_cast<double>(samples.size());
  double loss = 0;
  for (const Share& share : shares) {
    loss += share.loss / count;
    for (int i = 0; gradient && i < kWeightCount; ++i) {
      for (const int p : {0, 1})
        (*gradient)[i][p] += share.gradient[i][p] / count;
    }
  }
  return loss;
}

double FitSigmoidScale(const RealWeights& weights,
                       std::span<const Sample> samples) {
  constexpr size_t kEnough = 200'000;
  std::vector<std::pair<double, double>> scores_and_results;
  for (size_t i = 0; i < samples.size(); i += samples.size() / kEnough + 1) {
    const auto [result, score] = samples[i].label();
    scores_and_results.emplace_back(
        score ? *score : RealEvaluation(weights, samples[i]).white_score(),
        result);
  }
  const auto loss = [&](double scale) {
    double sum = 0;
    for (const auto& [score, result] : scores_and_results) {
      sum += std::pow(Sigmoid(score / scale) - result, 2);
    }
    return sum;
  };
  return PlaceOfMinimum(20, 2000, 0.1, loss);
}

void Optimize(const RealWeights& start, Dataset& dataset,
              const Objective& objective, const Schedule& schedule,
              const std::function<bool(const EpochLoss&)>& on_epoch,
              TuningState& state) {
  const std::span<const Sample> samples = dataset.training;
  const size_t batches = (samples.size() - 1) / schedule.batch_size + 1;
  // The curvature that one position gives the loss, near a level score.
  const double pull_strength = 2 * std::pow(0.25 / objective.sigmoid_scale, 2) *
                               schedule.pull_positions /
                               static_cast<double>(samples.size());
  RealWeights& weights = state.weights;
  int step = 0;
  const auto descend = [&](std::span<const Sample> batch) {
    RealWeights gradient{};
    const double loss =
        objective.Loss(weights, batch, schedule.threads, &gradient);
    const double done =
        step++ / (static_cast<double>(batches) * schedule.epochs);
    const double rate =
        schedule.learning_rate * (1 + std::cos(std::numbers::pi * done)) / 2;
    for (int i = 0; i < kWeightCount; ++i) {
      if (schedule.frozen[i]) continue;
      for (const int p : {0, 1}) {
        if (schedule.pulled[i])
          gradient[i][p] += pull_strength * (weights[i][p] - start[i][p]);
      }
      AdamStep<double>{1, rate}.Take(
          step, 2, gradient[i].data(), state.means[i].data(),
          state.squares[i].data(), weights[i].data());
    }
    return loss;
  };

  Random random(schedule.seed);
  for (int epoch = 0; epoch <= schedule.epochs; ++epoch) {
    // A resumed run repeats the shuffles, so that it ends as an unbroken one
    // would.
    if (epoch > 0) random.Shuffle(dataset.training);
    if (epoch < std::ssize(state.losses)) continue;
    step = (epoch - 1) * static_cast<int>(batches);
    double training =
        epoch == 0 ? objective.Loss(weights, samples, schedule.threads) : 0;
    for (size_t i = 0; epoch > 0 && i < batches; ++i) {
      const size_t first = samples.size() * i / batches;
      const size_t end = samples.size() * (i + 1) / batches;
      training += descend(samples.subspan(first, end - first)) /
                  static_cast<double>(batches);
    }
    state.losses.push_back(
        {epoch, training,
         objective.Loss(weights, dataset.held_out, schedule.threads)});
    if (!on_epoch(state.losses.back())) break;
  }
}

}  // namespace basil
