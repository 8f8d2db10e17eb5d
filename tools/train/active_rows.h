// An example as a network's inputs.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include "engine/base/fixed_vector.h"
#include "eval/nnue/inputs.h"
#include "eval/nnue/relations.h"
#include "tools/train/example.h"
#include "tools/train/real_network.h"

namespace basil {

inline InputBoard BoardOf(const Example& example) {
  InputBoard board;
  int index = 0;
  for (const Square square : Squares(example.occupied))
    board.Add(example.piece(index++), square);
  board.attacks = AttackMapsOf(board.sets);
  return board;
}

inline constexpr int kMaxActiveRows = 32 + 1 + InputList::kMaxPatterns;
using RowList = FixedVector<uint16_t, kMaxActiveRows>;

// For the mover and for the opponent. The biases' row is among them.
inline std::array<RowList, 2> ActiveRows(const RealNetwork& network,
                                         const InputBoard& board, Color us) {
  const Architecture& shape = network.architecture;
  const std::array views = {shape.ViewOf(us, board.sets.king(us)),
                            shape.ViewOf(~us, board.sets.king(~us))};
  std::array<InputList, 2> inputs;
  ListNewInputs(shape, board, {}, views, inputs);
  std::array<RowList, 2> rows;
  for (const int half : {0, 1}) {
    uint16_t* end =
        std::ranges::copy(inputs[half].pieces, rows[half].begin()).out;
    *end++ = network.bias_input;
    for (const int pattern : inputs[half].patterns)
      *end++ = network.first_pattern() + pattern;
    rows[half].resize(static_cast<int>(end - rows[half].begin()));
  }
  return rows;
}

inline constexpr float kRelationUnit = 1 / DenseLayer::InputScale(0);

using RelationCounts = std::array<int16_t, kRelationInputs>;

inline RelationCounts CountsOf(const InputBoard& board, Color mover) {
  RelationCounts counts = {};
  CountRelations(board.sets, board.attacks, mover, counts.data());
  return counts;
}

// Writes kRelationInputs real values. `direct` is the output of the network
// without its hidden layers.
template <typename Real>
void RelationInputs(const RelationCounts& counts, Real direct, Real* inputs) {
  std::ranges::copy(counts, inputs);
  WriteLeads(direct * kLeadUnit, inputs);
  for (Real& input : std::span(inputs, kRelationInputs)) input *= kRelationUnit;
}

// The one relation input that changes with `direct`, and how fast.
inline std::pair<int, float> LeadInput(double direct) {
  const float slope =
      std::abs(direct) * kLeadUnit < kMaxLead ? kLeadUnit * kRelationUnit : 0;
  if (direct >= 0) return {relation::kLead, slope};
  return {kRelationsOfSide + relation::kLead, -slope};
}

}  // namespace basil
