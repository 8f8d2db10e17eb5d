#include "engine/arena/statistics/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace basil {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr std::array kPairScores = {0.0, 0.25, 0.5, 0.75, 1.0};

using Weights = std::array<double, 5>;

// The normalised Elo of a pair's score that is one standard deviation above
// 0.5.
constexpr double kEloPerDeviation =
    800 / std::numbers::ln10 / std::numbers::sqrt2;

// The sum of f(score) over all pairs.
template <typename Counts, typename Function>
double SumOverPairs(const Counts& counts, Function f) {
  double sum = 0;
  for (size_t i = 0; i < counts.size(); ++i) {
    sum += static_cast<double>(counts[i]) * f(kPairScores[i]);
  }
  return sum;
}

struct Moments {
  template <typename Counts>
  explicit Moments(const Counts& counts)
      : count(SumOverPairs(counts, [](double) { return 1; })),
        mean(SumOverPairs(counts, [](double score) { return score; }) / count),
        deviation(std::sqrt(SumOverPairs(counts,
                                         [this](double score) {
                                           return (score - mean) *
                                                  (score - mean);
                                         }) /
                            count)) {}

  double count;
  double mean;
  double deviation;
};

// The likeliest distribution under which `excess(score)` has a mean of zero. It
// is the observed one divided by 1 + tilt * excess, where the Lagrange
// multiplier `tilt` is found by bisection.
template <typename Function>
Weights Likeliest(const Weights& counts, Function excess) {
  Weights excesses;
  std::ranges::transform(kPairScores, excesses.begin(), excess);
  double low = -1 / std::ranges::max(excesses);
  double high = -1 / std::ranges::min(excesses);
  Weights fitted;
  for (int step = 0; step < 50; ++step) {
    const double tilt = std::midpoint(low, high);
    double sum = 0;
    for (size_t i = 0; i < counts.size(); ++i) {
      fitted[i] = counts[i] / (1 + tilt * excesses[i]);
      sum += fitted[i] * excesses[i];
    }
    (sum > 0 ? low : high) = tilt;
  }
  return fitted;
}

// The constraint of normalised Elo involves the deviation of the answer. So it
// is made linear at the last answer, and solved again.
Weights LikeliestWorth(const Weights& counts, double elo, bool normalised) {
  if (!normalised) {
    return Likeliest(counts, [mean = ScoreOfElo(elo)](double score) {
      return score - mean;
    });
  }
  Weights fitted = {1, 1, 1, 1, 1};
  for (int round = 0; round < 10; ++round) {
    const Moments last(fitted);
    fitted = Likeliest(counts, [&](double score) {
      const double distance = (score - last.mean) / last.deviation;
      return score - 0.5 -
             elo / kEloPerDeviation * last.deviation *
                 (1 + distance * distance) / 2;
    });
  }
  return fitted;
}

}  // namespace

int64_t CountPairs(const Pentanomial& pairs) {
  return std::reduce(pairs.begin(), pairs.end());
}

double ScoreOfElo(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

double EloOfScore(double score) {
  if (score <= 0) return -kInfinity;
  if (score >= 1) return kInfinity;
  return 400 * std::log10(score / (1 - score));
}

EloEstimate EstimateElo(const Pentanomial& pairs) {
  if (pairs == Pentanomial{}) return {0, -kInfinity, kInfinity};
  const auto [count, mean, deviation] = Moments(pairs);
  const double margin =
      deviation > 0 ? kNormal95 * deviation / std::sqrt(count - 1) : kInfinity;
  return {EloOfScore(mean), EloOfScore(mean - margin),
          EloOfScore(mean + margin)};
}

EloEstimate EstimateNormalisedElo(const Pentanomial& pairs) {
  const auto [count, mean, deviation] = Moments(pairs);
  if (count == 0 || deviation == 0) return {0, -kInfinity, kInfinity};
  const double elo = kEloPerDeviation * (mean - 0.5) / deviation;
  const double margin = kEloPerDeviation * kNormal95 / std::sqrt(count);
  return {elo, elo - margin, elo + margin};
}

double Sprt::LogLikelihoodRatio(const Pentanomial& pairs) const {
  if (pairs == Pentanomial{}) return 0;
  // An outcome not seen yet must stay possible.
  Weights counts;
  std::ranges::transform(pairs, counts.begin(), [](int64_t count) {
    return std::max(static_cast<double>(count), 1e-3);
  });
  const Weights under_elo0 = LikeliestWorth(counts, elo0, normalised);
  const Weights under_elo1 = LikeliestWorth(counts, elo1, normalised);
  double ratio = 0;
  for (size_t i = 0; i < counts.size(); ++i)
    ratio += counts[i] * std::log(under_elo1[i] / under_elo0[i]);
  return ratio;
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

Sprt::Verdict Sprt::Judge(const Pentanomial& pairs) const {
  const double ratio = LogLikelihoodRatio(pairs);
  if (ratio >= upper_bound()) return kAcceptElo1;
  return ratio <= lower_bound() ? kAcceptElo0 : kUndecided;
}

}  // namespace basil
