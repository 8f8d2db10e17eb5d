#include "tools/train/rounding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace basil {
namespace {

using Triangle = std::vector<std::vector<double>>;

std::vector<int> OrderOfImportance(int weights, const Slopes& sample) {
  std::vector<double> squares(weights);
  for (const std::vector<float>& slopes : sample) {
    for (int i = 0; i < weights; ++i) squares[i] += slopes[i] * slopes[i];
  }
  std::vector<int> order(weights);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int i) { return squares[i]; });
  return order;
}

Triangle SummedProducts(const std::vector<int>& order, const Slopes& sample) {
  Triangle sums;
  while (sums.size() < order.size()) sums.emplace_back(sums.size() + 1);
  std::vector<double> sorted(order.size());
  for (const std::vector<float>& slopes : sample) {
    for (size_t i = 0; i < order.size(); ++i) {
      const double slope = sorted[i] = slopes[order[i]];
      if (slope == 0) continue;
      for (size_t j = 0; j <= i; ++j) sums[i][j] += slope * sorted[j];
    }
  }
  return sums;
}

// The smaller the sample, the more of its correlations are chance.
void Damp(Triangle& sums, size_t positions) {
  double total = 1e-9;
  for (const std::vector<double>& row : sums) total += row.back();
  const double share = 0.003 + 30 / static_cast<double>(positions);
  for (std::vector<double>& row : sums)
    row.back() += share * total / static_cast<double>(sums.size());
}

void Factorize(Triangle& matrix) {
  for (size_t i = 0; i < matrix.size(); ++i) {
    std::vector<double>& row = matrix[i];
    for (size_t j = 0; j <= i; ++j) {
      const double rest = row[j] - std::transform_reduce(row.data(), &row[j],
                                                         matrix[j].data(), 0.0);
      row[j] = i == j ? std::sqrt(rest) : rest / matrix[j][j];
    }
  }
}

}  // namespace

Rounder::Rounder(int weights, const Slopes& sample)
    : order_(OrderOfImportance(weights, sample)) {
  if (sample.empty()) return;
  factor_ = SummedProducts(order_, sample);
  Damp(factor_, sample.size());
  Factorize(factor_);
}

std::vector<float> Rounder::Round(std::span<const float> weights,
                                  double scale) const {
  std::vector<float> rounded(weights.size());
  if (factor_.empty()) {
    std::ranges::transform(weights, rounded.begin(), [&](float weight) {
      return std::round(weight * scale);
    });
    return rounded;
  }
  std::vector<double> carried(weights.size());
  for (size_t i = weights.size(); i-- > 0;) {
    const double exact = weights[order_[i]] * scale;
    const double whole =
        std::clamp(std::round(exact - carried[i] / factor_[i][i]),
                   std::floor(exact), std::ceil(exact));
    rounded[order_[i]] = static_cast<float>(whole);
    for (size_t j = 0; j < i; ++j)
      carried[j] += factor_[i][j] * (whole - exact);
  }
  return rounded;
}

}  // namespace basil
