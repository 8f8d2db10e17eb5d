// What a user asks of a network's shape. The rest is as in the starting
// network.

#pragma once

#include <algorithm>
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

// What the default grows into once there are games enough to fill it, and the
// built-in network's.
inline Architecture GrownArchitecture() {
  Architecture shape = {.hidden_widths = {64},
                        .hidden_inputs = HiddenInputs::kRelations,
                        .pawn_pairs = true,
                        .threats = true};
  constexpr std::array<uint8_t, 16> kBuckets = {0, 1, 2, 3, 4, 4, 5, 5,
                                                6, 6, 6, 6, 7, 7, 7, 7};
  for (const Square king : Squares(kAllSquares)) {
    const int file = std::min(FileOf(king), 7 - FileOf(king));
    shape.king_buckets[king] = kBuckets[4 * std::min(RankOf(king), 3) + file];
  }
  return shape;
}

struct ArchitectureChoice {
  bool operator==(const ArchitectureChoice&) const = default;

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
