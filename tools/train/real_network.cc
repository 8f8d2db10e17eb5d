#include "tools/train/real_network.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "engine/base/random.h"

namespace basil {
namespace {

// The bucket of `parent` that each king bucket of `shape` lies in.
absl::StatusOr<std::vector<int>> ParentBuckets(const Architecture& parent,
                                               const Architecture& shape) {
  if (shape.width < parent.width || shape.mirrored != parent.mirrored ||
      (parent.output_buckets != 1 &&
       parent.output_buckets != shape.output_buckets)) {
    return absl::InvalidArgumentError(
        "the starting network is wider, mirrored differently, or has other "
        "output buckets");
  }
  const auto bucket = [](const Architecture& of, Square king) {
    return of.ViewOf(kWhite, king).first_input / kPieceSquareInputs;
  };
  std::vector<int> buckets(shape.input_buckets());
  for (const Square king : Squares(kAllSquares)) {
    buckets[bucket(shape, king)] = bucket(parent, king);
  }
  for (const Square king : Squares(kAllSquares)) {
    if (buckets[bucket(shape, king)] != bucket(parent, king)) {
      return absl::InvalidArgumentError(
          "king buckets may split those of the starting network, but not join "
          "them");
    }
  }
  return buckets;
}

}  // namespace

RealNetwork::RealNetwork(const Architecture& shape)
    : architecture(shape), bias_input(shape.inputs()) {
  weights.resize(OutputRow(shape.output_buckets));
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
  return network;
}

absl::StatusOr<RealNetwork> StartFrom(const Network& parent,
                                      const Architecture& shape,
                                      int centipawn_scale, uint64_t seed) {
  const absl::StatusOr<std::vector<int>> buckets =
      ParentBuckets(parent.architecture, shape);
  if (!buckets.ok()) return buckets.status();
  RealNetwork network = RandomStart(shape, seed);
  const int width = parent.architecture.width;
  const auto copy = [&](const int16_t* from, double unit, size_t to) {
    for (int i = 0; i < width; ++i)
      network.weights[to + i] = static_cast<float>(from[i] * unit);
  };

  const double input_unit = 1.0 / parent.input_scale;
  for (int input = 0; input < network.bias_input; ++input) {
    const int first =
        (*buckets)[input / kPieceSquareInputs] * kPieceSquareInputs;
    copy(parent.InputRow(first + input % kPieceSquareInputs), input_unit,
         network.InputRow(input));
  }
  copy(parent.input_biases.data(), input_unit,
       network.InputRow(network.bias_input));

  // New neurons have no say yet.
  std::ranges::fill(std::span(network.weights).subspan(network.OutputRow(0)),
                    0);
  const double unit =
      1.0 * parent.centipawn_scale / centipawn_scale / parent.output_scale;
  for (int bucket = 0; bucket < shape.output_buckets; ++bucket) {
    const int old = bucket % parent.architecture.output_buckets;
    copy(parent.OutputRow(old), unit, network.OutputRow(bucket));
    copy(parent.OutputRow(old) + width, unit,
         network.OutputRow(bucket) + shape.width);
    network.weights[network.OutputBias(bucket)] =
        static_cast<float>(parent.output_biases[old] * unit * input_unit);
  }
  return network;
}

Network Quantize(const RealNetwork& real, int centipawn_scale) {
  Network network(real.architecture);
  network.centipawn_scale = centipawn_scale;
  const auto round = [&](size_t from, int scale, auto to) {
    for (auto& weight : to)
      weight = std::lround(real.weights[from++] * static_cast<float>(scale));
  };
  round(0, network.input_scale, std::span(network.input_weights));
  round(real.InputRow(real.bias_input), network.input_scale,
        std::span(network.input_biases));

  const size_t row = size_t{2} * real.width();
  float largest = 0.01F;
  for (int bucket = 0; bucket < real.architecture.output_buckets; ++bucket) {
    for (const float weight :
         std::span(&real.weights[real.OutputRow(bucket)], row)) {
      largest = std::max(largest, std::abs(weight));
    }
  }
  const int limit = INT16_MAX / network.input_scale;
  network.output_scale = static_cast<int>(static_cast<float>(limit) / largest);
  for (int bucket = 0; bucket < real.architecture.output_buckets; ++bucket) {
    round(real.OutputRow(bucket), network.output_scale,
          std::span(&network.output_weights[bucket * row], row));
    round(real.OutputBias(bucket), network.input_scale * network.output_scale,
          std::span(&network.output_biases[bucket], 1));
  }
  return network;
}

}  // namespace basil
