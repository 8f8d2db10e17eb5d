// Rounds weights so that their errors cancel in the output, as far as a sample
// can show. This is Babai's nearest plane method, as GPTQ (Frantar and others,
// 2022) applies it to networks.

#pragma once

#include <span>
#include <vector>

namespace basil {

// For each position of a sample, how fast the output changes with each weight.
using Slopes = std::vector<std::vector<float>>;

class Rounder {
 public:
  // Without a sample, each weight goes to its nearest integer.
  Rounder(int weights, const Slopes& sample);

  // Each weight times `scale` goes to one of the two integers beside it.
  std::vector<float> Round(std::span<const float> weights, double scale) const;

 private:
  // The weights that matter least come first. They are rounded last, when no
  // other is left to make up for them.
  std::vector<int> order_;
  // The Cholesky factor of the slopes' summed products, in that order. Row i
  // has i + 1 numbers.
  std::vector<std::vector<double>> factor_;
};

}  // namespace basil
