#include "tools/training/adam.h"

#include <algorithm>
#include <functional>

#include "tools/training/adam_step.h"

HWY_BEFORE_NAMESPACE();
namespace basil {

void AdamW::Step(std::span<RealNetwork> shares, size_t count, float rate,
                 float decay, RealNetwork& network) {
  AlignedVector<float> sums(network.weights.size());
  for (RealNetwork& share : shares) {
    std::ranges::transform(sums, share.weights, sums.begin(), std::plus());
    std::ranges::fill(share.weights, 0);
  }
  AdamStep{count, rate, decay, kMaxRealWeight}.Take(
      ++steps, sums.size(), sums.data(), mean.data(), square.data(),
      network.weights.data());
}

}  // namespace basil
HWY_AFTER_NAMESPACE();
