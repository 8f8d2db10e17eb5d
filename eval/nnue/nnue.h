// The evaluator `nnue`: a network whose first layer is updated move by move,
// after the known endings.

#pragma once

#include <utility>

#include "eval/evaluator.h"
#include "eval/nnue/network.h"

namespace basil {

class NnueModel final : public Model {
 public:
  explicit NnueModel(Network network) : network_(std::move(network)) {}

  std::string name() const override { return "nnue"; }
  std::string fingerprint() const override;
  std::string description() const override;
  std::unique_ptr<Evaluator> NewEvaluator() const override;
  Explanation Explain(const Position& position) const override;

  // What taking a piece away would cost its owner. It must not be a king.
  int PieceWorth(const Setup& setup, Square square) const;

  const Network& network() const { return network_; }

 private:
  Network network_;
};

// Null if the model is of another kind.
inline const Network* NetworkOf(const Model& model) {
  const auto* nnue = dynamic_cast<const NnueModel*>(&model);
  return nnue ? &nnue->network() : nullptr;
}

}  // namespace basil
