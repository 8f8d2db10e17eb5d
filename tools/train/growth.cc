// Puts a trained network into a larger one that scores the same.

#include <algorithm>
#include <cmath>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "eval/nnue/relations.h"
#include "tools/train/real_network.h"

namespace basil {
namespace {

// For each bucket of the new network, the parent's that it is a part of.
using ParentBuckets = std::vector<int>;

absl::Status CannotGrow(absl::string_view reason) {
  return absl::InvalidArgumentError(absl::StrCat(
      "the starting network ", reason, "; a network can only grow"));
}

// `bucket(architecture, i)` sorts each of `cases` into a bucket.
template <typename Bucket>
absl::StatusOr<ParentBuckets> MatchBuckets(const Architecture& parent,
                                           const Architecture& shape, int cases,
                                           absl::string_view kind,
                                           Bucket bucket) {
  ParentBuckets buckets(Architecture::kMaxBuckets);
  for (int i = 0; i < cases; ++i) buckets[bucket(shape, i)] = bucket(parent, i);
  for (int i = 0; i < cases; ++i) {
    if (buckets[bucket(shape, i)] == bucket(parent, i)) continue;
    return absl::InvalidArgumentError(absl::StrCat(
        kind,
        " buckets may split those of the starting network, but not join them"));
  }
  return buckets;
}

absl::StatusOr<ParentBuckets> MatchKingBuckets(const Architecture& parent,
                                               const Architecture& shape) {
  return MatchBuckets(
      parent, shape, 64, "king", [](const Architecture& of, int king) {
        return of.ViewOf(kWhite, static_cast<Square>(king)).king_bucket();
      });
}

absl::StatusOr<ParentBuckets> MatchOutputBuckets(const Architecture& parent,
                                                 const Architecture& shape) {
  return MatchBuckets(parent, shape, 31, "output",
                      [](const Architecture& of, int others) {
                        return of.OutputBucket(2 + others);
                      });
}

template <typename Integer>
void CopyScaled(const Integer* from, int count, double unit, float* to) {
  for (int i = 0; i < count; ++i) to[i] = static_cast<float>(from[i] * unit);
}

void InheritFirstLayer(const Network& parent, const ParentBuckets& buckets,
                       RealNetwork& network) {
  const auto copy = [&](const auto* from, int input) {
    CopyScaled(from, parent.architecture.width, 1.0 / parent.input_scale,
               &network.weights[network.InputRow(input)]);
  };
  for (int input = 0; input < network.bias_input; ++input) {
    const int first = buckets[input / kPieceSquareInputs] * kPieceSquareInputs;
    copy(parent.InputRow(first + input % kPieceSquareInputs), input);
  }
  copy(parent.input_biases.data(), network.bias_input);
  // New pawn pairs come before the parent's threats.
  const int first_pattern =
      network.first_pattern() +
      network.architecture.first_threat() * !parent.architecture.pawn_pairs;
  for (int i = 0; i < parent.architecture.pattern_inputs(); ++i)
    copy(parent.PatternRow(i), first_pattern + i);
}

// `output_unit` is what 1 in the parent's output sum is worth. New neurons have
// no say yet.
void InheritOutputLayer(const Network& parent, const ParentBuckets& buckets,
                        double output_unit, RealNetwork& network) {
  const int width = parent.architecture.width;
  for (int bucket = 0; bucket < network.architecture.output_buckets; ++bucket) {
    float* const row = &network.weights[network.OutputRow(bucket)];
    std::fill_n(row, 2 * network.width(), 0);
    for (const int half : {0, 1}) {
      CopyScaled(parent.OutputRow(buckets[bucket]) + half * width, width,
                 output_unit * parent.input_scale,
                 row + half * network.width());
    }
    CopyScaled(&parent.output_biases[buckets[bucket]], 1, output_unit,
               &network.weights[network.OutputBias(bucket)]);
  }
}

// Where an input of the parent's first hidden layer is in the new one.
int PlaceOfHiddenInput(const Architecture& parent, const Architecture& shape,
                       int input) {
  if (input >= parent.hidden_neuron_inputs())
    return input - parent.hidden_neuron_inputs() + shape.hidden_neuron_inputs();
  return input / parent.width * shape.width + input % parent.width;
}

void InheritDenseLayers(const Network& parent, const ParentBuckets& buckets,
                        double output_unit, RealNetwork& network) {
  for (size_t i = 0; i < parent.dense_layers.size(); ++i) {
    const DenseLayer& from = parent.dense_layers[i];
    const RealNetwork::Dense& to = network.dense_layers[i];
    const bool last = i + 1 == parent.dense_layers.size();
    const double sum_unit = std::ldexp(
        last ? output_unit : 1.0 / DenseLayer::kCeiling, -from.shift);
    for (int output = 0; output < (last ? to.outputs : from.outputs);
         ++output) {
      const int old = last ? buckets[output] : output;
      float* const row = &network.weights[to.Row(output)];
      std::fill_n(row, to.inputs, 0);
      for (int input = 0; input < from.inputs; ++input) {
        const int place = i > 0
                              ? input
                              : PlaceOfHiddenInput(parent.architecture,
                                                   network.architecture, input);
        CopyScaled(&from.weights[from.WeightIndex(input, old)], 1,
                   sum_unit * DenseLayer::InputScale(i), row + place);
      }
      const double bias = from.biases[old] - from.RoundingBias();
      network.weights[to.Bias(output)] = static_cast<float>(bias * sum_unit);
    }
  }
}

// The lead is in units of the output, which a new centipawn scale changes.
void RescaleLeads(float factor, RealNetwork& network) {
  const RealNetwork::Dense& layer = network.dense_layers.front();
  for (int neuron = 0; neuron < layer.outputs; ++neuron) {
    const size_t first = layer.Row(neuron + 1) - kRelationInputs;
    network.weights[first + relation::kLead] *= factor;
    network.weights[first + kRelationsOfSide + relation::kLead] *= factor;
  }
}

}  // namespace

absl::Status CheckGrowth(const Architecture& parent,
                         const Architecture& shape) {
  if (shape.width < parent.width) {
    return CannotGrow(absl::StrCat("has a width of ", parent.width));
  }
  if (shape.mirrored != parent.mirrored)
    return CannotGrow("is mirrored differently");
  if (parent.pawn_pairs && !shape.pawn_pairs)
    return CannotGrow("reads pawn pairs");
  if (parent.threats && !shape.threats) return CannotGrow("reads threats");
  if (shape.hidden_neuron_inputs() < parent.hidden_neuron_inputs() ||
      shape.hidden_relation_inputs() < parent.hidden_relation_inputs())
    return CannotGrow("has hidden layers with other inputs");
  if (!parent.hidden_widths.empty() &&
      !std::ranges::equal(parent.hidden_widths, shape.hidden_widths,
                          std::less_equal())) {
    return CannotGrow("has wider hidden layers, or another number of them");
  }
  RETURN_IF_ERROR(MatchKingBuckets(parent, shape).status());
  return MatchOutputBuckets(parent, shape).status();
}

absl::StatusOr<RealNetwork> StartFrom(const Network& parent,
                                      const Architecture& shape,
                                      int centipawn_scale, uint64_t seed) {
  RETURN_IF_ERROR(CheckGrowth(parent.architecture, shape));
  RealNetwork network = RandomStart(shape, seed);
  InheritFirstLayer(parent, *MatchKingBuckets(parent.architecture, shape),
                    network);
  const ParentBuckets buckets = *MatchOutputBuckets(parent.architecture, shape);
  const double output_unit = 1.0 * parent.centipawn_scale / centipawn_scale /
                             parent.input_scale / parent.output_scale;
  InheritOutputLayer(parent, buckets, output_unit, network);
  InheritDenseLayers(parent, buckets, output_unit, network);
  if (parent.architecture.hidden_relation_inputs() > 0) {
    RescaleLeads(
        static_cast<float>(1.0 * centipawn_scale / parent.centipawn_scale),
        network);
  }
  return network;
}

}  // namespace basil
