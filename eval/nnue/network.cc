#include "eval/nnue/network.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_format.h"

namespace basil {

Network::Network(const Architecture& shape)
    : architecture(shape),
      input_weights(static_cast<size_t>(shape.inputs()) * shape.width),
      input_biases(shape.width),
      output_weights(static_cast<size_t>(shape.output_buckets) * 2 *
                     shape.width),
      output_biases(shape.output_buckets) {}

absl::Status CheckArchitecture(const Architecture& architecture) {
  const int width = architecture.width;
  if (width <= 0 || width > Architecture::kMaxWidth ||
      width % Architecture::kWidthStep != 0) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "the width must be a multiple of %d up to %d, not %d",
        Architecture::kWidthStep, Architecture::kMaxWidth, width));
  }
  for (const int buckets :
       {architecture.input_buckets(), architecture.output_buckets}) {
    if (buckets >= 1 && buckets <= Architecture::kMaxBuckets) continue;
    return absl::InvalidArgumentError(
        absl::StrFormat("a layer must have 1 to %d buckets, not %d",
                        Architecture::kMaxBuckets, buckets));
  }
  return absl::OkStatus();
}

absl::Status CheckRanges(const Network& network) {
  for (const int scale :
       {network.input_scale, network.output_scale, network.centipawn_scale}) {
    if (scale >= 1 && scale <= INT16_MAX) continue;
    return absl::InvalidArgumentError(absl::StrFormat(
        "a scale must be from 1 to %d, not %d", INT16_MAX, scale));
  }
  const int limit = INT16_MAX / network.input_scale;
  for (const int weight : network.output_weights) {
    if (std::abs(weight) <= limit) continue;
    return absl::InvalidArgumentError(absl::StrFormat(
        "an output weight of %d is beyond the limit of %d", weight, limit));
  }
  return absl::OkStatus();
}

int ReferenceScore(const Network& network, const Setup& setup) {
  const Architecture& shape = network.architecture;
  const auto empty =
      static_cast<int>(std::ranges::count(setup.board, kNoPiece));
  const int bucket = shape.OutputBucket(64 - empty);
  const int16_t* output_weight = network.OutputRow(bucket);

  // The casts make sums wrap as they do in vector registers.
  int64_t sum = 0;
  for (const Color color : {setup.turn, ~setup.turn}) {
    const auto* king = std::ranges::find(setup.board, MakePiece(color, kKing));
    const View view =
        shape.ViewOf(color, static_cast<Square>(king - setup.board.begin()));
    AlignedVector<int16_t> neurons = network.input_biases;
    for (const Square square : Squares(kAllSquares)) {
      if (setup.board[square] == kNoPiece) continue;
      const int16_t* weight =
          network.InputRow(view.Input(setup.board[square], square));
      for (int16_t& neuron : neurons)
        neuron = static_cast<int16_t>(neuron + *weight++);
    }
    for (const int neuron : neurons) {
      const int64_t clipped = std::clamp(neuron, 0, network.input_scale);
      sum += clipped * clipped * *output_weight++;
    }
  }
  return network.Centipawns(static_cast<int32_t>(sum), bucket);
}

}  // namespace basil
