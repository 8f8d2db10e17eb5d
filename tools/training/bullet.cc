#include "tools/training/bullet.h"

#include <cstring>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"

namespace basil {

absl::StatusOr<Network> ConvertBulletNetwork(absl::string_view bytes) {
  // A neuron has its input weights, a bias and two output weights. One output
  // bias follows, and padding to a multiple of 64 bytes.
  constexpr size_t kNeuronBytes = sizeof(int16_t) * (kPieceSquareInputs + 3);
  const size_t neurons = bytes.size() / kNeuronBytes;
  const size_t used = neurons * kNeuronBytes + sizeof(int16_t);
  if (neurons == 0 || bytes.size() != (used + 63) / 64 * 64) {
    return absl::InvalidArgumentError(
        absl::StrCat("no (768 -> N)x2 -> 1 network from bullet has ",
                     bytes.size(), " bytes"));
  }

  // Neurons added to fill the last vector are all zeros.
  constexpr size_t kStep = Architecture::kWidthStep;
  const size_t width = (neurons + kStep - 1) / kStep * kStep;
  const Architecture shape = {
      .width = static_cast<int>(width), .output_buckets = 1, .mirrored = false};
  RETURN_IF_ERROR(CheckArchitecture(shape));
  Network network(shape);
  const auto read = [&](int16_t* to, size_t count) {
    std::memcpy(to, bytes.data(), count * sizeof *to);
    bytes.remove_prefix(count * sizeof *to);
  };
  for (int input = 0; input < kPieceSquareInputs; ++input) {
    read(&network.input_weights[input * width], neurons);
  }
  read(network.input_biases.data(), neurons);
  read(network.output_weights.data(), neurons);
  read(&network.output_weights[width], neurons);
  int16_t output_bias = 0;
  read(&output_bias, 1);
  network.output_biases[0] = output_bias;
  network.provenance.settings = "converted from bullet";
  RETURN_IF_ERROR(CheckRanges(network));
  return network;
}

}  // namespace basil
