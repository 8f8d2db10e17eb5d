// A network's score by plain arithmetic, which the evaluators must equal. The
// casts make sums wrap as they do in vector registers.

#include <algorithm>
#include <vector>

#include "eval/nnue/network.h"
#include "eval/nnue/relations.h"

namespace basil {
namespace {

AlignedVector<int16_t> FirstLayer(const Network& network, const Setup& setup,
                                  Color color) {
  const auto king = std::ranges::find(setup.board, MakePiece(color, kKing));
  const View view = network.architecture.ViewOf(
      color, static_cast<Square>(king - setup.board.begin()));
  AlignedVector<int16_t> neurons = network.input_biases;
  for (const Square square : Squares(kAllSquares)) {
    if (setup.board[square] == kNoPiece) continue;
    const int16_t* weight =
        network.InputRow(view.Input(setup.board[square], square));
    for (int16_t& neuron : neurons)
      neuron = static_cast<int16_t>(neuron + *weight++);
  }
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

  PieceSets board;
  for (const Square square : Squares(kAllSquares)) {
    if (setup.board[square] != kNoPiece) board.Add(setup.board[square], square);
  }
  std::array<int16_t, kRelationInputs> counts;
  CountRelations(board, setup.turn, counts.data());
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
