#include "engine/arena/statistics/ratings.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>
#include <numeric>
#include <utility>

#include "engine/arena/statistics/statistics.h"

namespace basil {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

constexpr double kEloPerLogOdds = 400 / std::numbers::ln10;

std::vector<size_t> LargestGroup(const Results& results) {
  const size_t count = results.size();
  std::vector<std::vector<char>> reaches(count, std::vector<char>(count));
  for (size_t a = 0; a < count; ++a) {
    for (size_t b = 0; b < count; ++b)
      reaches[a][b] = a == b || results[a][b][1] + results[a][b][2] > 0 ? 1 : 0;
  }
  for (size_t via = 0; via < count; ++via) {
    for (std::vector<char>& row : reaches) {
      if (row[via])
        std::ranges::transform(row, reaches[via], row.begin(), std::bit_or());
    }
  }
  std::vector<size_t> largest;
  for (size_t a = 0; a < count; ++a) {
    std::vector<size_t> group;
    for (size_t b = 0; b < count; ++b) {
      if (reaches[a][b] && reaches[b][a]) group.push_back(b);
    }
    if (group.size() > largest.size()) largest = group;
  }
  return largest;
}

// By Gauss-Jordan elimination. A positive definite matrix needs no pivoting.
Matrix Inverse(Matrix matrix) {
  for (size_t i = 0; i < matrix.size(); ++i) {
    const double pivot = std::exchange(matrix[i][i], 1);
    for (double& value : matrix[i]) value /= pivot;
    for (Vector& row : matrix) {
      if (&row == &matrix[i]) continue;
      const double factor = std::exchange(row[i], 0);
      for (size_t j = 0; j < row.size(); ++j) row[j] -= factor * matrix[i][j];
    }
  }
  return matrix;
}

// The log-likelihood's derivatives at some ratings, in log odds.
struct Slopes {
  Slopes(const Results& results, const std::vector<size_t>& group,
         const Vector& elos)
      : gradient(group.size()),
        // Adding a constant pins the mean rating, which games leave open.
        curvature(group.size(), Vector(group.size(), 1)),
        squared_errors(group.size(), Vector(group.size())) {
    for (size_t a = 0; a < group.size(); ++a) {
      for (size_t b = 0; b < group.size(); ++b) {
        const double expected = ScoreOfElo(elos[a] - elos[b]);
        for (int half_points = 0; half_points <= 2; ++half_points) {
          const auto games =
              static_cast<double>(results[group[a]][group[b]][half_points]);
          const double surprise = half_points / 2.0 - expected;
          gradient[a] += games * surprise;
          curvature[a][a] += games * expected * (1 - expected);
          curvature[a][b] -= games * expected * (1 - expected);
          squared_errors[a][b] += games * surprise * surprise;
        }
      }
    }
  }

  Vector gradient;
  Matrix curvature;
  Matrix squared_errors;
};

// The sandwich estimate. The curvature alone would take no account of draws,
// which make results vary less.
double ErrorOf(const Vector& inverse_row, const Matrix& squared_errors) {
  double variance = 0;
  for (size_t a = 0; a < inverse_row.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      const double influence = inverse_row[a] - inverse_row[b];
      variance += squared_errors[a][b] * influence * influence;
    }
  }
  return variance > 1e-20 ? kNormal95 * kEloPerLogOdds * std::sqrt(variance)
                          : std::numeric_limits<double>::infinity();
}

}  // namespace

std::vector<std::optional<Rating>> Rate(const Results& results) {
  std::vector<std::optional<Rating>> ratings(results.size());
  const std::vector<size_t> group = LargestGroup(results);
  if (group.size() < 2) return ratings;

  // Newton's method, with steps short enough not to overshoot.
  Vector elos(group.size());
  for (int round = 1;; ++round) {
    const Slopes slopes(results, group, elos);
    const Matrix inverse = Inverse(slopes.curvature);
    Vector steps;
    for (const Vector& row : inverse) {
      steps.push_back(kEloPerLogOdds *
                      std::inner_product(row.begin(), row.end(),
                                         slopes.gradient.begin(), 0.0));
    }
    const double spread = std::ranges::max(steps) - std::ranges::min(steps);
    if (spread < 1e-4 || round == 200) {
      for (size_t i = 0; i < group.size(); ++i)
        ratings[group[i]] = {elos[i],
                             ErrorOf(inverse[i], slopes.squared_errors)};
      return ratings;
    }
    for (size_t i = 0; i < group.size(); ++i)
      elos[i] += steps[i] * std::min(1.0, 400 / spread);
  }
}

}  // namespace basil
