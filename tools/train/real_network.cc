#include "tools/train/real_network.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/base/random.h"

namespace basil {

RealNetwork::RealNetwork(const Architecture& shape)
    : architecture(shape),
      bias_input(shape.inputs()),
      input_rows(first_pattern() + shape.pattern_inputs()) {
  constexpr size_t kStep = Architecture::kWidthStep;
  size_t size = OutputRow(shape.output_buckets);
  for (const LayerShape layer : shape.DenseLayers()) {
    dense_layers.push_back({layer, size});
    size =
        (dense_layers.back().Bias(layer.outputs) + kStep - 1) / kStep * kStep;
  }
  weights.resize(size);
}

RealNetwork RandomStart(const Architecture& shape, uint64_t seed) {
  RealNetwork network(shape);
  Random random(seed);
  const auto fill = [&](size_t first, size_t end, double limit) {
    for (size_t i = first; i < end; ++i) {
      network.weights[i] = static_cast<float>((2 * random.Unit() - 1) * limit);
    }
  };
  fill(0, network.InputRow(network.bias_input), 0.04);
  // A squared activation has no slope at zero, so neurons start switched on.
  std::fill_n(&network.weights[network.InputRow(network.bias_input)],
              shape.width, 0.1F);
  // Buckets start alike, so that they first learn to share the same neurons.
  fill(network.OutputRow(0), network.OutputBias(0), 2 / std::sqrt(shape.width));
  for (int bucket = 1; bucket < shape.output_buckets; ++bucket) {
    std::copy_n(&network.weights[network.OutputRow(0)], 2 * shape.width,
                &network.weights[network.OutputRow(bucket)]);
  }
  // The hidden layers start switched on too, but with no say in the output.
  // Relations are larger than activations, so their weights start smaller.
  double spread = shape.hidden_relation_inputs() > 0 ? 0.5 : 1.5;
  for (const RealNetwork::Dense& layer : network.hidden_layers()) {
    fill(layer.Row(0), layer.Bias(0),
         std::exchange(spread, 1.5) / std::sqrt(layer.inputs));
    std::fill_n(&network.weights[layer.Bias(0)], layer.outputs, 0.3F);
  }
  return network;
}

}  // namespace basil
