#include "eval/wdl/wdl.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>

#include "eval/evaluator.h"

namespace basil {
namespace {

constexpr WdlModel kHandcrafted = {
#include "eval/wdl/handcrafted.inc"
};
constexpr WdlModel kNnue = {
#include "eval/wdl/nnue.inc"
};
constexpr WdlModel kPesto = {
#include "eval/wdl/pesto.inc"
};

// Of CompressLead.
constexpr double kLinearUpTo = 1000;
constexpr double kSoftness = 400;

double ExpOfCubic(const WdlModel::Cubic& cubic, int material) {
  return std::exp(std::inner_product(cubic.begin(), cubic.end(),
                                     WdlModel::Powers(material).begin(), 0.0));
}

}  // namespace

int MaterialOf(const Position& position) {
  const int material =
      Count(position.pieces(kPawn)) +
      3 * Count(position.pieces(kKnight) | position.pieces(kBishop)) +
      5 * Count(position.pieces(kRook)) + 9 * Count(position.pieces(kQueen));
  return std::clamp(material, kLeastMaterial, kMostMaterial);
}

int CompressLead(double centipawns) {
  double lead = std::abs(centipawns);
  if (lead > kLinearUpTo) {
    lead =
        kLinearUpTo + kSoftness * std::log1p((lead - kLinearUpTo) / kSoftness);
  }
  return static_cast<int>(std::lround(std::copysign(lead, centipawns)));
}

WdlModel::Cubic WdlModel::Powers(int material) {
  // From -1 to 1, which keeps the fit well conditioned.
  const double x =
      2.0 * (material - kLeastMaterial) / (kMostMaterial - kLeastMaterial) - 1;
  return {1, x, x * x, x * x * x};
}

double WdlModel::EvenScore(int material) const {
  return ExpOfCubic(log_even_score, material);
}

double WdlModel::Spread(int material) const {
  return ExpOfCubic(log_spread, material);
}

double WdlModel::WinChance(double score, int material) const {
  return 1 / (1 + std::exp((EvenScore(material) - score) / Spread(material)));
}

Chances WdlModel::Predict(int score, int material) const {
  const double win = WinChance(score, material);
  const double loss = WinChance(-score, material);
  return {win, 1 - win - loss, loss};
}

int WdlModel::Normalize(int score, int material) const {
  if (std::abs(score) > kMaxEvaluation) return score;
  return CompressLead(100 * score / EvenScore(material));
}

int WdlModel::RawScore(int shown, int material) const {
  double lead = std::abs(shown);
  if (lead > kLinearUpTo)
    lead =
        kLinearUpTo + kSoftness * std::expm1((lead - kLinearUpTo) / kSoftness);
  lead = std::min<double>(lead * EvenScore(material) / 100, kMaxEvaluation);
  return static_cast<int>(std::lround(std::copysign(lead, shown)));
}

const WdlModel& WdlModelOf(absl::string_view evaluator) {
  if (evaluator == "handcrafted") return kHandcrafted;
  return evaluator == "pesto" ? kPesto : kNnue;
}

}  // namespace basil
