#include "tools/tune/real_model.h"

#include <algorithm>
#include <cmath>

#include "eval/evaluator.h"
#include "eval/handcrafted/formula.h"
#include "eval/handcrafted/weights.h"

namespace basil {
namespace {

using Curve = DangerCurve<double>;

RealPair Weigh(const RealWeights& weights, std::span<const Fact> facts) {
  RealPair sum = {};
  for (const Fact fact : facts) {
    for (const int p : {0, 1})
      sum[p] += weights[fact.index()][p] * fact.count();
  }
  return sum;
}

void Spread(RealPair slope, std::span<const Fact> facts,
            RealWeights& gradient) {
  for (const Fact fact : facts) {
    for (const int p : {0, 1})
      gradient[fact.index()][p] += slope[p] * fact.count();
  }
}

Curve CurveOf(const RealWeights& weights, int p) {
  return {weights[kCurveOffset][p], weights[kCurveOffset + 1][p]};
}

}  // namespace

RealWeights ToReal(const Weights& weights) {
  RealWeights real;
  std::ranges::transform(weights, real.begin(), [](Tapered weight) {
    return RealPair{1.0 * weight.middlegame(), 1.0 * weight.endgame()};
  });
  return real;
}

Weights Rounded(const RealWeights& weights) {
  const auto whole = [](double value) {
    return static_cast<int>(
        std::lround(std::clamp<double>(value, -kMaxWeight, kMaxWeight)));
  };
  Weights rounded;
  std::ranges::transform(weights, rounded.begin(), [&](RealPair weight) {
    return Tapered(whole(weight[0]), whole(weight[1]));
  });
  return rounded;
}

RealEvaluation::RealEvaluation(const RealWeights& weights, const Sample& sample)
    : weights_(weights), sample_(sample) {
  RealPair lead = Weigh(weights, sample.score_facts());
  for (const Color side : kColors) {
    danger_[side] = Weigh(weights, sample.danger_facts(side));
    for (const int p : {0, 1}) {
      lead[p] += ForSide(side, 1) * CurveOf(weights, p).Value(danger_[side][p]);
    }
  }
  lead_ = Blend(lead[0], lead[1], sample.phase());
  const RealPair change = Weigh(weights, sample.scale_facts(leader()));
  scale_ = std::clamp<double>(
      kFullScale + Blend(change[0], change[1], sample.phase()), kMinScale,
      kMaxScale);
}

double RealEvaluation::white_score() const {
  return lead_ * scale_ / kFullScale;
}

// The lead loses under 4 in the curves and the blend, and the scale under 1. A
// lead that small may also change sides, and take the other side's scale.
double RealEvaluation::RoundingBound() const {
  const double scale = std::abs(lead_) < 4 ? kMaxScale : scale_ + 1;
  return 1 + (4 * scale + std::abs(lead_)) / kFullScale;
}

void RealEvaluation::AddGradient(double factor, RealWeights& gradient) const {
  const auto by_phase = [&](double slope) {
    return RealPair{Blend(slope, 0.0, sample_.phase()),
                    Blend(0.0, slope, sample_.phase())};
  };
  const RealPair by_lead = by_phase(factor * scale_ / kFullScale);
  Spread(by_lead, sample_.score_facts(), gradient);

  for (const Color side : kColors) {
    RealPair by_danger;
    for (const int p : {0, 1}) {
      const double slope = ForSide(side, 1) * by_lead[p];
      const double danger = danger_[side][p];
      by_danger[p] = slope * CurveOf(weights_, p).ByDanger(danger);
      gradient[kCurveOffset][p] += slope * Curve::ByLinear(danger);
      gradient[kCurveOffset + 1][p] += slope * Curve::BySquare(danger);
    }
    Spread(by_danger, sample_.danger_facts(side), gradient);
  }

  if (scale_ > kMinScale && scale_ < kMaxScale) {
    Spread(by_phase(factor * lead_ / kFullScale), sample_.scale_facts(leader()),
           gradient);
  }
}

}  // namespace basil
