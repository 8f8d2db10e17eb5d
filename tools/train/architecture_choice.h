// What a user asks of a network's shape. The rest is as in the starting
// network.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "eval/nnue/architecture.h"

namespace basil {

// Of a new network. docs/nnue.md gives the reasons.
inline Architecture DefaultArchitecture() {
  return {.hidden_widths = {32}, .hidden_inputs = HiddenInputs::kRelations};
}

struct ArchitectureChoice {
  Architecture AppliedTo(Architecture shape) const {
    shape.width = width.value_or(shape.width);
    shape.output_buckets = output_buckets.value_or(shape.output_buckets);
    shape.king_buckets = king_buckets.value_or(shape.king_buckets);
    shape.mirrored = mirrored.value_or(shape.mirrored);
    if (hidden_widths && hidden_widths->empty() != shape.hidden_widths.empty())
      shape.hidden_inputs = hidden_widths->empty() ? HiddenInputs::kNeurons
                                                   : HiddenInputs::kRelations;
    shape.hidden_inputs = hidden_inputs.value_or(shape.hidden_inputs);
    shape.hidden_widths = hidden_widths.value_or(shape.hidden_widths);
    shape.pawn_pairs = pawn_pairs.value_or(shape.pawn_pairs);
    shape.threats = threats.value_or(shape.threats);
    return shape;
  }

  std::optional<int> width = {};
  std::optional<int> output_buckets = {};
  std::optional<std::array<uint8_t, 64>> king_buckets = {};
  std::optional<std::vector<int>> hidden_widths = {};
  std::optional<HiddenInputs> hidden_inputs = {};
  std::optional<bool> mirrored = {};
  std::optional<bool> pawn_pairs = {};
  std::optional<bool> threats = {};
};

}  // namespace basil
