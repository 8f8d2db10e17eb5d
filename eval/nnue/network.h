// A quantised network, and the plain arithmetic that defines its score.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "engine/base/aligned_vector.h"
#include "engine/board/setup.h"
#include "eval/nnue/architecture.h"

namespace basil {

struct Provenance {
  bool operator==(const Provenance&) const = default;

  std::string data;
  std::string settings;
  std::string parent;  // The fingerprint of the network that it started from.
  // What it and its forebears have learnt from besides Basil's own play.
  std::vector<std::string> outside_sources = {};
  // How many positions of games it and its forebears have learnt from, if
  // known.
  std::optional<uint64_t> positions = {};
};

// A hidden layer, or the layer that turns the last one into a part of the
// output.
struct DenseLayer {
  // A hidden neuron is clamped between zero and this, and then squared within
  // the same range.
  static constexpr int kCeiling = 1024;
  // The first layer's squared activations lose this many bits on their way in.
  static constexpr int kSquareShift = 7;
  // A network with hidden layers has this `input_scale`.
  static constexpr int kNeuronScale = 255;

  // What a real 1 is stored as among the inputs of the given dense layer.
  static constexpr double InputScale(size_t layer) {
    return layer > 0 ? kCeiling
                     : 1.0 * kNeuronScale * kNeuronScale / (1 << kSquareShift);
  }

  // All weights zero. Outputs are added to fill the last vector.
  explicit DenseLayer(LayerShape shape);

  // The weights of two neighbouring inputs lie side by side, because one
  // instruction multiplies and adds such a pair.
  size_t WeightIndex(int input, int output) const {
    return (static_cast<size_t>(input / 2) * outputs + output) * 2 + input % 2;
  }
  // The part of each bias that makes the shift round to the nearest.
  int RoundingBias() const { return (1 << shift) / 2; }
  bool operator==(const DenseLayer&) const = default;

  int inputs;
  int outputs;
  // An output is its sum shifted right by this many bits.
  int shift = 0;
  AlignedVector<int16_t> weights;
  AlignedVector<int32_t> biases;
};

struct Network {
  // All weights zero.
  explicit Network(const Architecture& shape);

  const int16_t* InputRow(int input) const {
    return &input_weights[static_cast<size_t>(input) * architecture.width];
  }
  const int8_t* PatternRow(int pattern) const {
    return &pattern_weights[static_cast<size_t>(pattern) * architecture.width];
  }
  // The mover's half, then the opponent's.
  const int16_t* OutputRow(int bucket) const {
    return &output_weights[static_cast<size_t>(bucket) * 2 *
                           architecture.width];
  }
  // From the sum of squared activations times output weights, and the last
  // dense layer's output.
  int Centipawns(int32_t sum, int bucket, int32_t dense_output = 0) const {
    const int64_t output =
        sum / input_scale + int64_t{output_biases[bucket]} + dense_output;
    return static_cast<int>(output * centipawn_scale /
                            (input_scale * output_scale));
  }
  // The first layer's own output, as the hidden layers read it.
  int Lead(int32_t sum, int bucket) const {
    return static_cast<int>(
        (sum / input_scale + int64_t{output_biases[bucket]}) / output_scale);
  }
  bool operator==(const Network&) const = default;

  Architecture architecture;
  // What a real weight of 1 is stored as, in each layer.
  int input_scale = 255;
  int output_scale = 64;
  // The score for a real output of 1.
  int centipawn_scale = 400;

  AlignedVector<int16_t> input_weights;
  // In the same scale. They are many and small, and bytes spare the cache.
  AlignedVector<int8_t> pattern_weights;
  AlignedVector<int16_t> input_biases;
  AlignedVector<int16_t> output_weights;
  AlignedVector<int32_t> output_biases;  // In both scales multiplied.
  Provenance provenance;
  std::vector<DenseLayer> dense_layers;
};

absl::Status CheckArchitecture(const Architecture& architecture);

// Whether the scales and weights suit the kernels, which multiply an activation
// by its output weight in 16 bits.
absl::Status CheckRanges(const Network& network);

// The mover's score, from nothing and one number at a time. The board needs
// both kings but need not be playable.
int ReferenceScore(const Network& network, const Setup& setup);

}  // namespace basil
