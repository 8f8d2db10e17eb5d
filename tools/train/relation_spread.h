// Lets the first hidden layer learn as if each relation had a mean of zero and
// the same spread. Otherwise the weights of large counts all move together,
// which swamps the rare ones and switches neurons off for good.

#pragma once

#include <array>
#include <span>
#include <vector>

#include "tools/train/example.h"
#include "tools/train/real_network.h"

namespace basil {

class RelationSpread {
 public:
  // `network` must read relations, and outlive this.
  RelationSpread(RealNetwork& network, std::span<const Example> sample,
                 const Target& target);

  // Before a step: makes `gradient`, which is laid out like the weights, that
  // of centred relations.
  void Centre(std::span<float> gradient);
  // After it: stretches each weight's change, and makes up for it in the bias.
  void AdjustStep();

 private:
  template <typename Visit>
  void ForEachWeight(Visit visit);

  RealNetwork& network_;
  std::array<float, kRelationInputs> means_ = {};
  std::array<float, kRelationInputs> stretches_ = {};
  std::vector<float> before_step_;
};

}  // namespace basil
