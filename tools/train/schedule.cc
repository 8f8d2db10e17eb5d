#include "tools/train/schedule.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace basil {
namespace {

// The experience at which the defaults were measured.
constexpr uint64_t kSeasoned = 160'000'000;

// 1 for a seasoned network, and less for a younger one.
double Maturity(std::optional<uint64_t> experience) {
  constexpr uint64_t kLeast = 2'000'000;
  return static_cast<double>(std::max(experience.value_or(kSeasoned), kLeast)) /
         kSeasoned;
}

// So that a checkpoint's settings, which are text, hold the very same number.
double ToDecimals(double value, int decimals) {
  const double unit = std::pow(10, decimals);
  return std::round(value * unit) / unit;
}

Schedule Gentle(int epochs, double seasoned_rate, double seasoned_rehearsal,
                double maturity) {
  return {
      .epochs = epochs,
      .learning_rate = static_cast<float>(
          ToDecimals(seasoned_rate / std::sqrt(maturity), 6)),
      .rehearsal = ToDecimals(seasoned_rehearsal * std::min(maturity, 1.0), 2)};
}

}  // namespace

Schedule Schedule::Finishing(std::optional<uint64_t> experience) {
  const double maturity = Maturity(experience);
  return Gentle(maturity < 0.25 ? 3 : 1, 1e-4, 0.8, maturity);
}

Schedule Schedule::Endless(std::optional<uint64_t> experience) {
  Schedule schedule = Gentle(1, 1.2e-4, 0.5, Maturity(experience));
  schedule.averaged_examples = std::llround(2e7 * Maturity(experience));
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
