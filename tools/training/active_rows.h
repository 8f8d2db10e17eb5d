// An example as a network's inputs.

#pragma once

#include <array>
#include <cstdint>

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

// Writes the example's kRelationInputs real values.
template <typename Real>
void RelationInputs(const Example& example, Real* inputs) {
  PieceSets board;
  int index = 0;
  for (const Square square : Squares(example.occupied))
    board.Add(example.piece(index++), square);
  std::array<int16_t, kRelationInputs> counts;
  CountRelations(board, example.turn, counts.data());
  constexpr Real kUnit = 1 / DenseLayer::InputScale(0);
  for (const int16_t count : counts) *inputs++ = count * kUnit;
}

}  // namespace basil
