#include "eval/nnue/network_file.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/file_kind.h"
#include "engine/io/sealed_message.h"
#include "eval/nnue/network.pb.h"

namespace basil {
namespace {

constexpr SealedFormat kFormat = {"basil-network", 3};

template <typename Weights, typename Biases>
void AddLayer(nnue::NetworkFile& file, int scale, const Weights& weights,
              const Biases& biases) {
  nnue::Layer& layer = *file.add_layers();
  layer.set_scale(scale);
  layer.mutable_weights()->Add(weights.begin(), weights.end());
  layer.set_biases(std::string(BytesOf(biases)));
}

bool FillWeights(const nnue::Layer& layer, AlignedVector<int16_t>& weights) {
  if (layer.weights().empty())
    return FillFromBytes(layer.unpacked_weights(), weights);
  if (layer.weights_size() != std::ssize(weights)) return false;
  std::ranges::copy(layer.weights(), weights.begin());
  return std::ranges::equal(layer.weights(), weights);
}

absl::StatusOr<Architecture> ArchitectureOf(const nnue::NetworkFile& file) {
  const nnue::Architecture& stored = file.architecture();
  if (stored.hidden_inputs() > static_cast<int>(HiddenInputs::kBoth)) {
    return absl::InvalidArgumentError("the hidden layers have unknown inputs");
  }
  Architecture shape = {
      .width = static_cast<int>(stored.width()),
      .output_buckets = static_cast<int>(stored.output_buckets()),
      .mirrored = stored.mirrored(),
      .hidden_widths = {stored.hidden_widths().begin(),
                        stored.hidden_widths().end()},
      .hidden_inputs = static_cast<HiddenInputs>(stored.hidden_inputs()),
      .pawn_pairs = stored.pawn_pairs(),
      .threats = stored.threats()};
  if (!FillFromBytes(stored.king_buckets(), shape.king_buckets)) {
    return absl::InvalidArgumentError(
        "the king buckets do not cover 64 squares");
  }
  RETURN_IF_ERROR(CheckArchitecture(shape));
  return shape;
}

// False if the file's layers are not those of the network's architecture.
bool FillLayers(const nnue::NetworkFile& file, Network& network) {
  if (file.layers_size() != 2 ||
      file.dense_layers_size() != std::ssize(network.dense_layers)) {
    return false;
  }
  auto stored = file.dense_layers().begin();
  for (DenseLayer& layer : network.dense_layers) {
    layer.shift = static_cast<int>(stored->shift());
    if (!FillFromBytes(stored->weights(), layer.weights) ||
        !FillFromBytes(stored->biases(), layer.biases)) {
      return false;
    }
    ++stored;
  }
  const nnue::Layer& input = file.layers(0);
  const nnue::Layer& output = file.layers(1);
  network.input_scale = static_cast<int>(input.scale());
  network.output_scale = static_cast<int>(output.scale());
  return FillWeights(input, network.input_weights) &&
         FillFromBytes(file.pattern_weights(), network.pattern_weights) &&
         FillFromBytes(input.biases(), network.input_biases) &&
         FillWeights(output, network.output_weights) &&
         FillFromBytes(output.biases(), network.output_biases);
}

}  // namespace

std::string SerializeNetwork(const Network& network) {
  nnue::NetworkFile file;
  nnue::Architecture& shape = *file.mutable_architecture();
  shape.set_width(network.architecture.width);
  shape.set_mirrored(network.architecture.mirrored);
  shape.set_king_buckets(
      std::string(BytesOf(network.architecture.king_buckets)));
  shape.set_output_buckets(network.architecture.output_buckets);
  shape.set_hidden_inputs(static_cast<int>(network.architecture.hidden_inputs));
  for (const int width : network.architecture.hidden_widths) {
    shape.add_hidden_widths(width);
  }
  shape.set_pawn_pairs(network.architecture.pawn_pairs);
  shape.set_threats(network.architecture.threats);
  shape.set_centipawn_scale(network.centipawn_scale);
  file.mutable_provenance()->set_data(network.provenance.data);
  file.mutable_provenance()->set_settings(network.provenance.settings);
  file.mutable_provenance()->set_parent(network.provenance.parent);
  for (const std::string& source : network.provenance.outside_sources)
    file.mutable_provenance()->add_outside_sources(source);
  if (const auto positions = network.provenance.positions)
    file.mutable_provenance()->set_positions(*positions);
  file.set_pattern_weights(std::string(BytesOf(network.pattern_weights)));
  AddLayer(file, network.input_scale, network.input_weights,
           network.input_biases);
  AddLayer(file, network.output_scale, network.output_weights,
           network.output_biases);
  for (const DenseLayer& layer : network.dense_layers) {
    nnue::DenseLayer& stored = *file.add_dense_layers();
    stored.set_shift(layer.shift);
    stored.set_weights(std::string(BytesOf(layer.weights)));
    stored.set_biases(std::string(BytesOf(layer.biases)));
  }
  return kFormat.Seal(file);
}

absl::StatusOr<Network> ParseNetwork(absl::string_view bytes) {
  nnue::NetworkFile file;
  RETURN_IF_ERROR(kFormat.Open(bytes, file));
  ASSIGN_OR_RETURN(const Architecture shape, ArchitectureOf(file));
  Network network(shape);
  if (!FillLayers(file, network)) {
    return absl::InvalidArgumentError(
        "the weights do not fit the architecture");
  }
  network.centipawn_scale =
      static_cast<int>(file.architecture().centipawn_scale());
  const auto& sources = file.provenance().outside_sources();
  network.provenance = {file.provenance().data(),
                        file.provenance().settings(),
                        file.provenance().parent(),
                        {sources.begin(), sources.end()}};
  if (file.provenance().has_positions())
    network.provenance.positions = file.provenance().positions();
  RETURN_IF_ERROR(CheckRanges(network));
  return network;
}

absl::StatusOr<Network> ReadNetwork(const std::string& path) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(path, kMaxNetworkBytes));
  absl::StatusOr<Network> network = ParseNetwork(bytes);
  RETURN_IF_ERROR(NameWrongKind(InFile(path, network.status()), path,
                                KindOf(bytes), FileKind::kNetwork));
  return network;
}

bool IsNetworkFile(const std::string& path) {
  return KindOf(FileHead(path)) == FileKind::kNetwork;
}

std::string Fingerprint(const Network& network) {
  uint32_t crc = 0;
  const auto add = [&](const auto&... arrays) {
    ((crc = Crc32(BytesOf(arrays), crc)), ...);
  };
  add(network.input_weights, network.input_biases, network.output_weights,
      network.output_biases);
  for (const DenseLayer& layer : network.dense_layers) {
    add(layer.weights, layer.biases);
  }
  if (!network.pattern_weights.empty()) add(network.pattern_weights);
  return absl::StrFormat("%08x", crc);
}

}  // namespace basil
