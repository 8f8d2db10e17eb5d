// Compares the kernels with plain loops, bit for bit.

#include "eval/nnue/kernels.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include "engine/base/aligned_vector.h"
#include "engine/base/check.h"
#include "engine/base/random.h"

namespace basil {
namespace {

using Row = AlignedVector<int16_t>;

Row RandomRow(int size, int limit, Random& random) {
  Row row(size);
  for (int16_t& value : row)
    value = static_cast<int16_t>(random.Below(2 * limit + 1) - limit);
  return row;
}

void CheckOnce(int width, int limit, Random& random) {
  const Row from = RandomRow(width, limit, random);
  const Row pieces = RandomRow(2 * width, limit, random);
  const Row narrow = RandomRow(2 * width, INT8_MAX, random);
  const AlignedVector<int8_t> patterns(narrow.begin(), narrow.end());
  const Row weights = RandomRow(2 * width, 128, random);
  Row to(width);
  constexpr std::array<uint16_t, 2> kFirstTwice = {0, 0};
  constexpr std::array<uint16_t, 1> kSecond = {1};
  UpdateNeurons(from.data(), {pieces.data(), kFirstTwice, kSecond},
                {patterns.data(), kSecond, kFirstTwice}, width, to.data());

  const auto squared = [](int64_t neuron) {
    return std::clamp<int64_t>(neuron, 0, 255) *
           std::clamp<int64_t>(neuron, 0, 255);
  };
  int64_t sum = 0;
  for (int i = 0; i < width; ++i) {
    const int change =
        2 * pieces[i] - pieces[width + i] + narrow[width + i] - 2 * narrow[i];
    BASIL_CHECK(to[i] == static_cast<int16_t>(from[i] + change));
    sum += squared(to[i]) * weights[i] + squared(from[i]) * weights[width + i];
  }
  BASIL_CHECK(ActivateAndSum(to.data(), from.data(), weights.data(), width,
                             255) == static_cast<int32_t>(sum));
}

void CheckDenseLayer(int width, int limit, Random& random) {
  constexpr int kOutputs = 64 + 32 + 16;  // A tile of each size.
  const Row neurons = RandomRow(width, limit, random);
  const Row weights = RandomRow(width * kOutputs, limit, random);
  AlignedVector<int32_t> biases(kOutputs);
  for (int32_t& bias : biases) bias = random.Below(1'000'000);
  Row activations(width);
  AlignedVector<int32_t> pairs(width / 2);
  AlignedVector<int32_t> sums(kOutputs);
  Activate<7>(neurons.data(), width, 255, activations.data());
  pairs.resize(ListActivePairs(activations.data(), width, pairs.data()));
  MultiplyPairs(activations.data(), pairs, weights.data(), biases.data(),
                kOutputs, sums.data());
  Row hidden(kOutputs);
  ActivateHidden(sums.data(), kOutputs, 9, hidden.data());
  int64_t dot = 0;
  for (int output = 0; output < kOutputs; ++output) {
    int64_t sum = biases[output];
    for (int i = 0; i < width; ++i) {
      const int64_t clipped = std::clamp<int64_t>(neurons[i], 0, 255);
      sum += (clipped * clipped + 64) / 128 *
             weights[(i / 2 * kOutputs + output) * 2 + i % 2];
    }
    BASIL_CHECK(sums[output] == static_cast<int32_t>(sum));
    const int clamped = std::clamp(sums[output] >> 9, 0, 1024);
    BASIL_CHECK(hidden[output] == clamped * clamped / 1024);
    dot += int64_t{hidden[output]} * weights[output];
  }
  BASIL_CHECK(DotProduct(hidden.data(), weights.data(), kOutputs) ==
              static_cast<int32_t>(dot));
}

}  // namespace
}  // namespace basil

int main() {
  basil::Random random(1);
  for (int width = 32; width <= 4096; width += 32) {
    for (const int limit : {100, 400, INT16_MAX}) {
      basil::CheckOnce(width, limit, random);
      basil::CheckDenseLayer(width, limit, random);
    }
  }
  std::printf("%s equals the scalar reference\n", basil::SimdName());
}
