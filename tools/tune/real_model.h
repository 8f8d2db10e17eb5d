// The formula of eval/handcrafted/formula.h in real numbers, with its gradient.

#pragma once

#include <array>

#include "eval/handcrafted/terms.h"
#include "tools/tune/sample.h"

namespace basil {

// Middlegame, then endgame.
using RealPair = std::array<double, 2>;
using RealWeights = std::array<RealPair, kWeightCount>;

RealWeights ToReal(const Weights& weights);
Weights Rounded(const RealWeights& weights);

// One evaluation. It refers to its arguments.
class RealEvaluation {
 public:
  RealEvaluation(const RealWeights& weights, const Sample& sample);

  double white_score() const;

  // The most that the engine's whole-number arithmetic can differ by.
  double RoundingBound() const;

  // Adds `factor` times the derivative of the score by each weight.
  void AddGradient(double factor, RealWeights& gradient) const;

 private:
  Color leader() const { return lead_ > 0 ? kWhite : kBlack; }

  const RealWeights& weights_;
  const Sample& sample_;
  std::array<RealPair, 2> danger_;
  double lead_;
  double scale_;
};

}  // namespace basil
