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
  const auto add = [&](const auto* weight) {
    for (int16_t& neuron : neurons)
      neuron = static_cast<int16_t>(neuron + *weight++);
  };
  for (const Square square : Squares(kAllSquares)) {
    if (setup.board[square] == kNoPiece) continue;
    add(network.InputRow(view.Input(setup.board[square], square)));
  }
  for (const Relation relation :
       Relations(setup.board).All(network.architecture.relations)) {
    add(network.RelationRow(relation.Input(view)));
  }
  return neurons;
}

int32_t DenseOutput(const Network& network, std::vector<int> values,
                    int bucket) {
  constexpr int kShift = DenseLayer::kSquareShift;
  for (int& square : values) square = (square + (1 << (kShift - 1))) >> kShift;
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
    for (int& output : outputs)
      output = std::clamp(output, 0, DenseLayer::kCeiling);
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
  return network.Centipawns(static_cast<int32_t>(sum), bucket,
                            DenseOutput(network, squares, bucket));
}

}  // namespace basil
