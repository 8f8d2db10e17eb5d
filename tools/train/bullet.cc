#include "tools/train/bullet.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/io/checksum.h"

namespace basil {
namespace {

int PiecesInBulletBucket(const Architecture& shape) {
  return (32 + shape.output_buckets - 1) / shape.output_buckets;
}

absl::Status CheckOutputBuckets(const Architecture& shape) {
  for (int pieces = 2; pieces <= 32; ++pieces) {
    if (shape.OutputBucket(pieces) ==
        (pieces - 2) / PiecesInBulletBucket(shape))
      continue;
    return absl::InvalidArgumentError(absl::StrCat(
        "bullet divides the piece counts among ", shape.output_buckets,
        " output buckets in another way, so its scores would differ; train "
        "with 1, 2, 4, 8, 16 or 32"));
  }
  return absl::OkStatus();
}

// The numbers that follow `label` on its line.
std::vector<int> NumbersAfter(absl::string_view text, absl::string_view label) {
  std::vector<int> numbers;
  const size_t start = text.find(label);
  if (start == text.npos) return numbers;
  std::istringstream words(std::string(text.substr(start + label.size())));
  for (int number = 0; words >> number;) numbers.push_back(number);
  return numbers;
}

constexpr absl::string_view kBeforeOutputBuckets = ")x2 -> ";
constexpr absl::string_view kBeforeKingBuckets =
    "King buckets, from a1 to h8: ";

}  // namespace

absl::StatusOr<Network> ConvertBulletNetwork(absl::string_view bytes,
                                             Architecture shape) {
  RETURN_IF_ERROR(CheckArchitecture(shape));
  RETURN_IF_ERROR(CheckOutputBuckets(shape));
  // A neuron has its input weights, a bias and two output weights a bucket. The
  // output biases follow, and padding to a multiple of 64 bytes.
  const size_t neuron_bytes =
      sizeof(int16_t) * (shape.inputs() + 1 + 2 * shape.output_buckets);
  const size_t neurons = bytes.size() / neuron_bytes;
  const size_t used =
      neurons * neuron_bytes + sizeof(int16_t) * shape.output_buckets;
  if (neurons == 0 || bytes.size() != (used + 63) / 64 * 64) {
    return absl::InvalidArgumentError(absl::StrCat(
        "no (", shape.inputs(), " -> N)x2 -> ", shape.output_buckets,
        " network from bullet has ", bytes.size(),
        " bytes; give its --king_buckets and --output_buckets"));
  }

  // Neurons added to fill the last vector are all zeros.
  constexpr size_t kStep = Architecture::kWidthStep;
  const size_t width = (neurons + kStep - 1) / kStep * kStep;
  shape.width = static_cast<int>(width);
  RETURN_IF_ERROR(CheckArchitecture(shape));
  Network network(shape);
  const auto read = [&](int16_t* to, size_t count) {
    std::memcpy(to, bytes.data(), count * sizeof *to);
    bytes.remove_prefix(count * sizeof *to);
  };
  for (int input = 0; input < shape.inputs(); ++input) {
    read(&network.input_weights[input * width], neurons);
  }
  read(network.input_biases.data(), neurons);
  for (int half = 0; half < 2 * shape.output_buckets; ++half)
    read(&network.output_weights[half * width], neurons);
  for (int32_t& wide : network.output_biases) {
    int16_t bias = 0;
    read(&bias, 1);
    wide = bias;
  }
  network.provenance.settings = "converted from bullet";
  network.provenance.outside_sources = {"a network from bullet"};
  RETURN_IF_ERROR(CheckRanges(network));
  return network;
}

absl::StatusOr<std::string> ToBulletNetwork(const Network& network) {
  constexpr int kInputScale = 255;
  if (!network.dense_layers.empty() || !network.pattern_weights.empty() ||
      network.input_scale != kInputScale) {
    return absl::InvalidArgumentError(
        "bullet's layout needs a first layer of scale 255, and no hidden "
        "layers, pawn pairs or threats; train one with --hidden=0");
  }
  RETURN_IF_ERROR(CheckOutputBuckets(network.architecture));
  const double factor =
      64.0 / network.output_scale * network.centipawn_scale / 400;
  std::vector<int16_t> output_layer;
  const auto add = [&](const auto& values, int most) {
    for (const int32_t value : values) {
      if (std::abs(value * factor) > most) return false;
      output_layer.push_back(static_cast<int16_t>(std::rint(value * factor)));
    }
    return true;
  };
  // Engines multiply an activation by its weight in 16 bits.
  if (!add(network.output_weights, INT16_MAX / kInputScale) ||
      !add(network.output_biases, INT16_MAX)) {
    return absl::InvalidArgumentError(
        "the output layer is too large for bullet's scales");
  }
  std::string bytes =
      absl::StrCat(BytesOf(network.input_weights),
                   BytesOf(network.input_biases), BytesOf(output_layer));
  for (int i = 0; bytes.size() % 64 != 0; ++i) bytes += "bullet"[i % 6];
  return bytes;
}

std::string DescribeBulletLayout(const Architecture& shape) {
  std::string text =
      absl::StrCat("Layout: (", shape.inputs(), " -> ", shape.width,
                   kBeforeOutputBuckets, shape.output_buckets,
                   ", squared clipped ReLU, QA 255, QB 64, scale 400\n");
  if (shape.mirrored)
    text += "Mirroring: a side whose king is on files e to h flips the files\n";
  if (shape.input_buckets() > 1) {
    absl::StrAppend(&text, kBeforeKingBuckets,
                    absl::StrJoin(shape.king_buckets, " "), "\n");
  }
  if (shape.output_buckets > 1) {
    absl::StrAppend(&text, "Output bucket: (pieces - 2) / ",
                    PiecesInBulletBucket(shape), "\n");
  }
  return text;
}

Architecture ParseBulletLayout(absl::string_view text) {
  Architecture shape = {.output_buckets = 1,
                        .mirrored = absl::StrContains(text, "\nMirroring: ")};
  if (const auto count = NumbersAfter(text, kBeforeOutputBuckets);
      !count.empty())
    shape.output_buckets = count.front();
  if (const auto buckets = NumbersAfter(text, kBeforeKingBuckets);
      buckets.size() == shape.king_buckets.size()) {
    std::ranges::copy(buckets, shape.king_buckets.begin());
  }
  return shape;
}

}  // namespace basil
