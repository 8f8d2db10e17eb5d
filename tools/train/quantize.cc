// Rounds a trained network to the integers that the engine plays with.

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

#include "eval/nnue/relations.h"
#include "tools/train/active_rows.h"
#include "tools/train/real_network.h"
#include "tools/train/rounding.h"

namespace basil {
namespace {

template <typename Integers>
void RoundInto(Integers&& to, const float* from, double scale) {
  using Limits = std::numeric_limits<std::ranges::range_value_t<Integers>>;
  for (auto& weight : to) {
    weight = std::clamp<int64_t>(std::llround(*from++ * scale), Limits::min(),
                                 Limits::max());
  }
}

// The largest scale at which the weights, once rounded, are within `limit`, and
// their sum with the bias is within 32 bits for any inputs from 0 to `ceiling`.
double FinestScale(std::span<const float> weights, double bias, int limit,
                   double ceiling) {
  double largest = 0.01;
  double positive = 0;
  double negative = 0;
  for (const double weight : weights) {
    largest = std::max(largest, std::abs(weight));
    (weight > 0 ? positive : negative) += std::abs(weight);
  }
  // Rounding adds up to one to each weight.
  const double room = INT32_MAX / ceiling - static_cast<double>(weights.size());
  return std::min(limit / largest,
                  room / std::max({positive + bias, negative - bias, largest}));
}

int BucketOf(const RealNetwork& real, const Example& example) {
  return real.architecture.OutputBucket(Count(example.occupied));
}

// Before they are clipped, with the mover's half first.
std::vector<float> NeuronsOf(const RealNetwork& real, const Example& example) {
  std::vector<float> neurons(size_t{2} * real.width());
  float* half = neurons.data();
  for (const RowList& rows : ActiveRows(real, BoardOf(example), example.turn)) {
    for (const int row : rows) {
      const float* weights = &real.weights[real.InputRow(row)];
      for (int i = 0; i < real.width(); ++i) half[i] += weights[i];
    }
    half += real.width();
  }
  return neurons;
}

// Of the output without its hidden layers. All the rows share them.
Slopes FirstLayerSlopes(const RealNetwork& real,
                        std::span<const Example> sample) {
  Slopes slopes;
  for (const Example& example : sample) {
    const float* weight =
        &real.weights[real.OutputRow(BucketOf(real, example))];
    std::vector<float> both = NeuronsOf(real, example);
    for (float& neuron : both)
      neuron = (neuron > 0 && neuron < 1 ? 2 * neuron : 0) * *weight++;
    const auto middle = both.begin() + real.width();
    slopes.emplace_back(both.begin(), middle);
    slopes.emplace_back(middle, both.end());
  }
  return slopes;
}

Slopes OutputSlopes(const RealNetwork& real, std::span<const Example> sample,
                    int bucket) {
  Slopes slopes;
  for (const Example& example : sample) {
    if (BucketOf(real, example) != bucket) continue;
    for (float& neuron : slopes.emplace_back(NeuronsOf(real, example)))
      neuron = std::clamp(neuron, 0.F, 1.F) * std::clamp(neuron, 0.F, 1.F);
  }
  return slopes;
}

void QuantizeFirstLayer(const RealNetwork& real,
                        std::span<const Example> sample, Network& network) {
  const size_t width = real.width();
  const Rounder rounder(real.width(), FirstLayerSlopes(real, sample));
  const auto round_rows = [&](auto& to, int row) {
    for (size_t first = 0; first < to.size(); first += width, ++row) {
      const std::span weights(&real.weights[real.InputRow(row)], width);
      RoundInto(std::span(&to[first], width),
                rounder.Round(weights, network.input_scale).data(), 1);
    }
  };
  round_rows(network.input_weights, 0);
  round_rows(network.input_biases, real.bias_input);
  round_rows(network.pattern_weights, real.first_pattern());
}

void QuantizeOutputLayer(const RealNetwork& real,
                         std::span<const Example> sample, Network& network) {
  const size_t size = size_t{2} * real.width();
  const int buckets = real.architecture.output_buckets;
  const int ceiling = network.input_scale;
  double scale = INT16_MAX;
  for (int bucket = 0; bucket < buckets; ++bucket) {
    scale = std::min(
        scale, FinestScale({&real.weights[real.OutputRow(bucket)], size}, 0,
                           INT16_MAX / ceiling, ceiling * ceiling));
  }
  network.output_scale = static_cast<int>(scale);
  for (int bucket = 0; bucket < buckets; ++bucket) {
    const Rounder rounder(2 * real.width(), OutputSlopes(real, sample, bucket));
    const std::span weights(&real.weights[real.OutputRow(bucket)], size);
    RoundInto(std::span(&network.output_weights[bucket * size], size),
              rounder.Round(weights, network.output_scale).data(), 1);
    RoundInto(std::span(&network.output_biases[bucket], 1),
              &real.weights[real.OutputBias(bucket)],
              ceiling * network.output_scale);
  }
}

// The two scales are what a real 1 is stored as in the inputs and the outputs.
void QuantizeDenseLayer(const RealNetwork& real, const RealNetwork::Dense& from,
                        double input_scale, double largest_input,
                        double output_scale, DenseLayer& to) {
  constexpr int kMaxShift = 16;
  double finest = std::ldexp(output_scale / input_scale, kMaxShift);
  for (int output = 0; output < from.outputs; ++output) {
    // The margin leaves room for the rounding of inputs, biases and outputs.
    finest = std::min(finest, FinestScale({&real.weights[from.Row(output)],
                                           static_cast<size_t>(from.inputs)},
                                          real.weights[from.Bias(output)] *
                                              input_scale / largest_input,
                                          INT16_MAX, 1.01 * largest_input));
  }
  to.shift = std::ilogb(finest * input_scale / output_scale);
  const double sum_scale = std::ldexp(output_scale, to.shift);
  for (int output = 0; output < from.outputs; ++output) {
    for (int input = 0; input < from.inputs; ++input) {
      RoundInto(std::span(&to.weights[to.WeightIndex(input, output)], 1),
                &real.weights[from.Row(output) + input],
                sum_scale / input_scale);
    }
    RoundInto(std::span(&to.biases[output], 1),
              &real.weights[from.Bias(output)], sum_scale);
    to.biases[output] += to.RoundingBias();
  }
}

}  // namespace

Network Quantize(const RealNetwork& real, int centipawn_scale,
                 std::span<const Example> sample) {
  Network network(real.architecture);
  network.centipawn_scale = centipawn_scale;
  QuantizeFirstLayer(real, sample, network);
  QuantizeOutputLayer(real, sample, network);
  for (size_t i = 0; i < real.dense_layers.size(); ++i) {
    const bool last = i + 1 == real.dense_layers.size();
    QuantizeDenseLayer(real, real.dense_layers[i], DenseLayer::InputScale(i),
                       i == 0 && real.architecture.hidden_relation_inputs() > 0
                           ? kMaxRelationInput
                           : DenseLayer::InputScale(i),
                       last ? network.input_scale * network.output_scale
                            : DenseLayer::kCeiling,
                       network.dense_layers[i]);
  }
  return network;
}

}  // namespace basil
