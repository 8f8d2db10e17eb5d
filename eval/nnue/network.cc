#include "eval/nnue/network.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"

namespace basil {
namespace {

absl::Status CheckWidth(const char* name, int width, int step, int most) {
  if (width > 0 && width <= most && width % step == 0) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrFormat(
      "%s must be a multiple of %d up to %d, not %d", name, step, most, width));
}

}  // namespace

DenseLayer::DenseLayer(LayerShape shape)
    : inputs(shape.inputs),
      outputs(shape.outputs +
              (-shape.outputs & (Architecture::kHiddenWidthStep - 1))),
      weights(static_cast<size_t>(inputs) * outputs),
      biases(outputs) {}

Network::Network(const Architecture& shape)
    : architecture(shape),
      input_weights(static_cast<size_t>(shape.inputs()) * shape.width),
      pattern_weights(static_cast<size_t>(shape.pattern_inputs()) *
                      shape.width),
      input_biases(shape.width),
      output_weights(static_cast<size_t>(shape.output_buckets) * 2 *
                     shape.width),
      output_biases(shape.output_buckets) {
  for (const LayerShape layer : shape.DenseLayers()) {
    dense_layers.emplace_back(layer);
  }
}

absl::Status CheckArchitecture(const Architecture& architecture) {
  RETURN_IF_ERROR(CheckWidth("the width", architecture.width,
                             Architecture::kWidthStep,
                             Architecture::kMaxWidth));
  for (const int width : architecture.hidden_widths) {
    RETURN_IF_ERROR(CheckWidth("a hidden layer's width", width,
                               Architecture::kHiddenWidthStep,
                               Architecture::kMaxHiddenWidth));
  }
  if (architecture.hidden_widths.size() > Architecture::kMaxHiddenLayers) {
    return absl::InvalidArgumentError(absl::StrFormat(
        "a network may have up to %d hidden layers, not %d",
        Architecture::kMaxHiddenLayers, architecture.hidden_widths.size()));
  }
  if (architecture.hidden_relation_inputs() > 0 &&
      architecture.hidden_widths.empty()) {
    return absl::InvalidArgumentError(
        "relations need a hidden layer to read them");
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
  for (const DenseLayer& layer : network.dense_layers) {
    if (network.input_scale == DenseLayer::kNeuronScale && layer.shift >= 0 &&
        layer.shift <= 30)
      continue;
    return absl::InvalidArgumentError(
        "hidden layers need an input scale of 255 and shifts up to 30");
  }
  const int limit = INT16_MAX / network.input_scale;
  for (const int weight : network.output_weights) {
    if (std::abs(weight) <= limit) continue;
    return absl::InvalidArgumentError(absl::StrFormat(
        "an output weight of %d is beyond the limit of %d", weight, limit));
  }
  return absl::OkStatus();
}

}  // namespace basil
