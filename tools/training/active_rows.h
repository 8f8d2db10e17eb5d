// An example as a network's inputs.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include "engine/base/fixed_vector.h"
#include "eval/nnue/relations.h"
#include "tools/training/example.h"
#include "tools/training/real_network.h"

namespace basil {

using RowList = FixedVector<uint16_t, 32 + 1>;

// For the mover and for the opponent. The biases' row is among them.
inline std::array<RowList, 2> ActiveRows(const RealNetwork& network,
                                         const Example& example) {
  const Architecture& shape = network.architecture;
  const Color us = example.turn;
  const View ours = shape.ViewOf(us, example.kings[us]);
  const View theirs = shape.ViewOf(~us, example.kings[~us]);
  std::array<RowList, 2> rows;
  int count = 0;
  const auto add = [&](int our_row, int their_row) {
    rows[0][count] = our_row;
    rows[1][count++] = their_row;
  };
  for (const Square square : Squares(example.occupied)) {
    const Piece piece = example.piece(count);
    add(ours.Input(piece, square), theirs.Input(piece, square));
  }
  add(network.bias_input, network.bias_input);
  for (RowList& half : rows) half.resize(count);
  return rows;
}

inline constexpr float kRelationUnit = 1 / DenseLayer::InputScale(0);

// Writes the example's kRelationInputs real values. `direct` is the output of
// the network without its hidden layers.
template <typename Real>
void RelationInputs(const Example& example, Real direct, Real* inputs) {
  PieceSets board;
  int index = 0;
  for (const Square square : Squares(example.occupied))
    board.Add(example.piece(index++), square);
  std::array<int16_t, kRelationInputs> counts = {};
  CountRelations(board, example.turn, counts.data());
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
