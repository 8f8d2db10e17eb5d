// The evaluator `handcrafted`: the terms of terms.h under a set of weights,
// after the known endings.

#pragma once

#include "eval/evaluator.h"
#include "eval/handcrafted/sinks.h"
#include "eval/handcrafted/terms.h"

namespace basil {

class HandcraftedModel final : public Model {
 public:
  explicit HandcraftedModel(const Weights& weights) : weights_(weights) {}

  std::string name() const override { return "handcrafted"; }
  std::string fingerprint() const override;
  std::unique_ptr<Evaluator> NewEvaluator() const override;
  Explanation Explain(const Position& position) const override;

  const Weights& weights() const { return weights_; }

 private:
  Weights weights_;
};

// Every fact of a position, with the scale terms of both sides.
CountingSink CountTerms(const Position& position);

}  // namespace basil
