#include "tools/train/schedule.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace basil {
namespace {

// The experience at which the defaults were measured.
constexpr uint64_t kMeasured = 160'000'000;

// 1 at that experience, and less for a younger network.
double Maturity(std::optional<uint64_t> experience) {
  constexpr uint64_t kLeast = 2'000'000;
  return static_cast<double>(std::max(experience.value_or(kMeasured), kLeast)) /
         kMeasured;
}

// So that a checkpoint's settings, which are text, hold the very same number.
double ToDecimals(double value, int decimals) {
  const double unit = std::pow(10, decimals);
  return std::round(value * unit) / unit;
}

// A seasoned network's searches are better guides than the way that its
// games went on, whose accidents it would learn by heart.
bool TrustsItsSearches(double maturity) {
  return maturity * kMeasured >= kSeasonedPositions;
}

// A young network soon outgrows its earlier weights. An old one's differ from
// the newest mostly by noise, and know games that those have forgotten.
uint64_t AveragedExamples(double maturity) {
  return std::llround(2e7 * std::min(maturity, 1.0) +
                      1.2e8 * std::max(maturity - 1, 0.0));
}

Schedule Matured(int epochs, double rate, double rehearsal, double maturity) {
  Schedule schedule = {
      .epochs = epochs,
      .learning_rate = static_cast<float>(ToDecimals(rate, 6)),
      .rehearsal = ToDecimals(rehearsal * std::min(maturity, 1.0), 2)};
  if (TrustsItsSearches(maturity)) {
    schedule.result_weight = 0;
    schedule.lambda = 0.4F;
  }
  return schedule;
}

}  // namespace

Schedule Schedule::Finishing(std::optional<uint64_t> experience) {
  const double maturity = Maturity(experience);
  return Matured(maturity < 0.25 ? 3 : 1, 1e-4 / std::sqrt(maturity), 0.8,
                 maturity);
}

// Games hold a network to what it knows, so the more of them it has, the less
// rehearsal it needs and the longer the steps that it bears.
Schedule Schedule::Endless(std::optional<uint64_t> experience,
                           uint64_t window) {
  constexpr double kAmpleWindow = 40'000'000;
  constexpr double kAmpleRate = 2.5e-4;
  const double maturity = Maturity(experience);
  const double fill = std::min(static_cast<double>(window) / kAmpleWindow, 1.0);
  const double gentle = 1.2e-4 / std::sqrt(maturity);
  Schedule schedule =
      Matured(1, std::lerp(gentle, std::max(gentle, kAmpleRate), fill),
              0.5 * (1 - fill), maturity);
  schedule.averaged_examples = AveragedExamples(maturity);
  // The results of fewer games have more noise than the scores have drift.
  schedule.calibrate = TrustsItsSearches(maturity) && fill >= 0.25;
  return schedule;
}

float Schedule::Rate(double epochs_done, int64_t steps) const {
  // Until Adam has seen some gradients, every weight takes a whole step.
  constexpr double kWarmUpSteps = 100;
  const double left =
      (1 + std::cos(std::numbers::pi * epochs_done / epochs)) / 2;
  return learning_rate *
         static_cast<float>(
             averaged_examples > 0
                 ? std::min(1.0, static_cast<double>(steps + 1) / kWarmUpSteps)
                 : std::lerp(0.01, 1, left));
}

}  // namespace basil
