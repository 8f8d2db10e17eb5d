// A network's score by plain arithmetic, which the evaluators must equal. The
// casts make sums wrap as they do in vector registers.

#include <algorithm>
#include <set>
#include <vector>

#include "eval/nnue/network.h"
#include "eval/nnue/relations.h"

namespace basil {
namespace {

PieceSets SetsOf(const Setup& setup) {
  PieceSets board;
  for (const Square square : Squares(kAllSquares)) {
    if (setup.board[square] != kNoPiece) board.Add(setup.board[square], square);
  }
  return board;
}

// Asks about each two men in turn.
std::set<int> Patterns(const Architecture& shape, const Setup& setup,
                       const View& view) {
  const Bitboard occupied = SetsOf(setup).occupied();
  std::set<int> patterns;
  for (const Square from : Squares(occupied)) {
    const Piece piece = setup.board[from];
    const Bitboard attacks = TypeOf(piece) == kPawn
                                 ? PawnAttacks(ColorOf(piece), from)
                                 : Attacks(TypeOf(piece), from, occupied);
    for (const Square to : Squares(occupied ^ Bit(from))) {
      const PlacedPiece other = {setup.board[to], to};
      if (shape.pawn_pairs && TypeOf(piece) == kPawn &&
          TypeOf(other.piece) == kPawn && FileDistance(from, to) <= 1)
        patterns.insert(view.PawnPair({piece, from}, other));
      if (shape.threats && Contains(attacks, to) &&
          TypeOf(other.piece) != kKing)
        patterns.insert(shape.first_threat() + view.Threat(piece, other));
    }
  }
  return patterns;
}

AlignedVector<int16_t> FirstLayer(const Network& network, const Setup& setup,
                                  Color color) {
  const Architecture& shape = network.architecture;
  const PieceSets board = SetsOf(setup);
  const View view = shape.ViewOf(color, board.king(color));
  AlignedVector<int16_t> neurons = network.input_biases;
  const auto add = [&](const auto* weight) {
    for (int16_t& neuron : neurons)
      neuron = static_cast<int16_t>(neuron + *weight++);
  };
  for (const Square square : Squares(board.occupied()))
    add(network.InputRow(view.Input(setup.board[square], square)));
  if (shape.pattern_inputs() == 0) return neurons;
  for (const int pattern : Patterns(shape, setup, view))
    add(network.PatternRow(pattern));
  return neurons;
}

std::vector<int> InputsOfHiddenLayers(const Architecture& shape,
                                      const Setup& setup,
                                      const std::vector<int>& squares,
                                      int lead) {
  constexpr int kShift = DenseLayer::kSquareShift;
  std::vector<int> inputs(shape.hidden_neuron_inputs());
  for (size_t i = 0; i < inputs.size(); ++i)
    inputs[i] = (squares[i] + (1 << (kShift - 1))) >> kShift;
  if (shape.hidden_relation_inputs() == 0) return inputs;

  const PieceSets board = SetsOf(setup);
  std::array<int16_t, kRelationInputs> counts;
  CountRelations(board, AttackMapsOf(board), setup.turn, counts.data());
  WriteLeads(lead, counts.data());
  inputs.insert(inputs.end(), counts.begin(), counts.end());
  return inputs;
}

int32_t DenseOutput(const Network& network, std::vector<int> values,
                    int bucket) {
  for (const DenseLayer& layer : network.dense_layers) {
    std::vector<int> outputs(layer.outputs);
    for (int output = 0; output < layer.outputs; ++output) {
      int64_t sum = layer.biases[output];
      for (int input = 0; input < layer.inputs; ++input) {
        sum += int64_t{values[input]} *
               layer.weights[layer.WeightIndex(input, output)];
      }
      outputs[output] = static_cast<int32_t>(sum) >> layer.shift;
    }
    if (&layer == &network.dense_layers.back()) return outputs[bucket];
    for (int& output : outputs) {
      const int clipped = std::clamp(output, 0, DenseLayer::kCeiling);
      output = clipped * clipped / DenseLayer::kCeiling;
    }
    values = outputs;
  }
  return 0;
}

}  // namespace

int ReferenceScore(const Network& network, const Setup& setup) {
  const auto empty =
      static_cast<int>(std::ranges::count(setup.board, kNoPiece));
  const int bucket = network.architecture.OutputBucket(64 - empty);

  std::vector<int> squares;
  for (const Color color : {setup.turn, ~setup.turn}) {
    for (const int neuron : FirstLayer(network, setup, color)) {
      const int clipped = std::clamp(neuron, 0, network.input_scale);
      squares.push_back(clipped * clipped);
    }
  }
  int64_t sum = 0;
  const int16_t* weight = network.OutputRow(bucket);
  for (const int64_t square : squares) sum += square * *weight++;
  const auto direct = static_cast<int32_t>(sum);
  const std::vector<int> inputs = InputsOfHiddenLayers(
      network.architecture, setup, squares, network.Lead(direct, bucket));
  return network.Centipawns(direct, bucket,
                            DenseOutput(network, inputs, bucket));
}

}  // namespace basil
