// The evaluator `pesto`: tapered piece-square tables and nothing else. It is
// the fixed yardstick for the others.

#pragma once

#include "eval/evaluator.h"

namespace basil {

class PestoModel final : public Model {
 public:
  std::string name() const override { return "pesto"; }
  std::string fingerprint() const override { return "published"; }
  std::unique_ptr<Evaluator> NewEvaluator() const override;
  Explanation Explain(const Position& position) const override;
};

}  // namespace basil
