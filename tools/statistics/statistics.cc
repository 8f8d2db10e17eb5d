#include "tools/statistics/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace basil {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr std::array kPairScores = {0.0, 0.25, 0.5, 0.75, 1.0};

using Weights = std::array<double, 5>;

// The sum of f(score) over all pairs.
template <typename Counts, typename Function>
double SumOverPairs(const Counts& counts, Function f) {
  double sum = 0;
  for (size_t i = 0; i < counts.size(); ++i) {
    sum += static_cast<double>(counts[i]) * f(kPairScores[i]);
  }
  return sum;
}

// The log-likelihood, less a constant, of the likeliest distribution with this
// mean. It is the observed one divided by 1 + tilt * (score - mean), where the
// Lagrange multiplier `tilt` is found by bisection.
double BestLogLikelihood(const Weights& counts, double mean) {
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  double tilt = 0;
  for (int step = 0; step < 40; ++step) {
    tilt = std::midpoint(low, high);
    const double excess = SumOverPairs(counts, [&](double score) {
      return (score - mean) / (1 + tilt * (score - mean));
    });
    (excess > 0 ? low : high) = tilt;
  }
  return -SumOverPairs(
      counts, [&](double score) { return std::log1p(tilt * (score - mean)); });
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
  const double count = SumOverPairs(pairs, [](double) { return 1; });
  if (count == 0) return {0, -kInfinity, kInfinity};
  const double mean =
      SumOverPairs(pairs, [](double score) { return score; }) / count;
  const double squares = SumOverPairs(
      pairs, [&](double score) { return (score - mean) * (score - mean); });
  const double margin =
      squares > 0 ? 1.959964 * std::sqrt(squares / (count - 1) / count)
                  : kInfinity;
  return {EloOfScore(mean), EloOfScore(mean - margin),
          EloOfScore(mean + margin)};
}

double Sprt::LogLikelihoodRatio(const Pentanomial& pairs) const {
  if (pairs == Pentanomial{}) return 0;
  // An outcome not seen yet must stay possible.
  Weights counts;
  std::ranges::transform(pairs, counts.begin(), [](int64_t count) {
    return std::max(static_cast<double>(count), 1e-3);
  });
  return BestLogLikelihood(counts, ScoreOfElo(elo1)) -
         BestLogLikelihood(counts, ScoreOfElo(elo0));
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

Sprt::Verdict Sprt::Judge(const Pentanomial& pairs) const {
  const double ratio = LogLikelihoodRatio(pairs);
  if (ratio >= upper_bound()) return kAcceptElo1;
  return ratio <= lower_bound() ? kAcceptElo0 : kUndecided;
}

}  // namespace basil
