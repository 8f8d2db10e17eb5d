// A quantised network, and the plain arithmetic that defines its score.

#pragma once

#include <cstdint>
#include <string>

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
};

struct Network {
  // All weights zero.
  explicit Network(const Architecture& shape);

  const int16_t* InputRow(int input) const {
    return &input_weights[static_cast<size_t>(input) * architecture.width];
  }
  // The mover's half, then the opponent's.
  const int16_t* OutputRow(int bucket) const {
    return &output_weights[static_cast<size_t>(bucket) * 2 *
                           architecture.width];
  }
  // From the sum of squared activations times output weights.
  int Centipawns(int32_t sum, int bucket) const {
    const int64_t output = sum / input_scale + int64_t{output_biases[bucket]};
    return static_cast<int>(output * centipawn_scale /
                            (input_scale * output_scale));
  }
  bool operator==(const Network&) const = default;

  Architecture architecture;
  // What a real weight of 1 is stored as, in each layer.
  int input_scale = 255;
  int output_scale = 64;
  // The score for a real output of 1.
  int centipawn_scale = 400;

  AlignedVector<int16_t> input_weights;
  AlignedVector<int16_t> input_biases;
  AlignedVector<int16_t> output_weights;
  AlignedVector<int32_t> output_biases;  // In both scales multiplied.
  Provenance provenance;
};

absl::Status CheckArchitecture(const Architecture& architecture);

// Whether the scales and weights suit the kernels, which multiply an activation
// by its output weight in 16 bits.
absl::Status CheckRanges(const Network& network);

// The mover's score, from nothing and one number at a time. The board needs
// both kings but need not be playable.
int ReferenceScore(const Network& network, const Setup& setup);

}  // namespace basil
