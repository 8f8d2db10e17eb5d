#include "tools/train/testing.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "engine/base/random.h"
#include "engine/notation/testing.h"
#include "tools/train/active_rows.h"

namespace basil {
namespace {

using Layer = std::vector<double>;

// One example's way through the network and back.
class ReferencePass {
 public:
  ReferencePass(const RealNetwork& network, const Example& example)
      : network_(network),
        rows_(ActiveRows(network, BoardOf(example), example.turn)),
        bucket_(network.architecture.OutputBucket(Count(example.occupied))),
        neuron_inputs_(network.architecture.hidden_neuron_inputs()),
        clipped_(size_t{2} * network.width()) {
    ForEachInputWeight([&](int neuron, size_t weight) {
      clipped_[neuron] += network.weights[weight];
    });
    for (double& neuron : clipped_) {
      neuron = std::clamp(neuron, 0.0, 1.0);
      squared_.push_back(neuron * neuron);
    }
    direct_ = Sum(squared_, network.OutputNeuron(bucket_));
    Layer& inputs = layers_.emplace_back(squared_.begin(),
                                         squared_.begin() + neuron_inputs_);
    if (network.architecture.hidden_relation_inputs() > 0) {
      inputs.resize(neuron_inputs_ + kRelationInputs);
      RelationInputs(CountsOf(BoardOf(example), example.turn), direct_,
                     &inputs[neuron_inputs_]);
    }
    for (const RealNetwork::Dense& layer : network.hidden_layers()) {
      Layer next(layer.outputs);
      for (int i = 0; i < layer.outputs; ++i) {
        next[i] = std::pow(
            std::clamp(Sum(layers_.back(), layer.Neuron(i)), 0.0, 1.0), 2);
      }
      layers_.push_back(next);
    }
  }

  double Output() const {
    if (layers_.size() == 1) return direct_;
    return direct_ +
           Sum(layers_.back(), network_.dense_layers.back().Neuron(bucket_));
  }

  // `slope` is the derivative of the loss by the output.
  void AddGradient(double slope, std::span<float> gradient) const {
    std::vector<Layer> slopes;
    for (const Layer& layer : layers_) slopes.emplace_back(layer.size());
    const auto pass_back = [&](double own_slope, RealNeuron neuron,
                               const Layer& inputs, Layer& input_slopes) {
      gradient[neuron.bias] += own_slope;
      for (size_t i = 0; i < inputs.size(); ++i) {
        gradient[neuron.row + i] += own_slope * inputs[i];
        input_slopes[i] += own_slope * network_.weights[neuron.row + i];
      }
    };
    const size_t last = layers_.size() - 1;
    if (last > 0)
      pass_back(slope, network_.dense_layers[last].Neuron(bucket_),
                layers_[last], slopes[last]);
    for (size_t from = last; from-- > 0;) {
      for (int i = 0; i < std::ssize(layers_[from + 1]); ++i) {
        if (layers_[from + 1][i] >= 1) continue;
        pass_back(slopes[from + 1][i] * 2 * std::sqrt(layers_[from + 1][i]),
                  network_.dense_layers[from].Neuron(i), layers_[from],
                  slopes[from]);
      }
    }
    if (network_.architecture.hidden_relation_inputs() > 0) {
      const auto [lead, by_direct] = LeadInput(direct_);
      slope += slopes[0][neuron_inputs_ + lead] * by_direct;
    }
    Layer by_square(squared_.size());
    std::copy_n(slopes[0].begin(), neuron_inputs_, by_square.begin());
    pass_back(slope, network_.OutputNeuron(bucket_), squared_, by_square);
    ForEachInputWeight([&](int neuron, size_t weight) {
      if (clipped_[neuron] < 1)
        gradient[weight] += 2 * clipped_[neuron] * by_square[neuron];
    });
  }

 private:
  template <typename Visit>
  void ForEachInputWeight(Visit visit) const {
    const int width = network_.width();
    for (const int half : {0, 1}) {
      for (const int row : rows_[half]) {
        for (int i = 0; i < width; ++i)
          visit(half * width + i, network_.InputRow(row) + i);
      }
    }
  }

  double Sum(const Layer& inputs, RealNeuron neuron) const {
    return std::inner_product(inputs.begin(), inputs.end(),
                              &network_.weights[neuron.row],
                              double{network_.weights[neuron.bias]});
  }

  const RealNetwork& network_;
  const std::array<RowList, 2> rows_;
  const int bucket_;
  const int neuron_inputs_;
  Layer clipped_;
  Layer squared_;
  double direct_;  // The output without the hidden layers.
  // The inputs of each dense layer.
  std::vector<Layer> layers_;
};

}  // namespace

std::vector<Example> RandomExamples(int count) {
  Random random(1);
  std::vector<Example> examples;
  for (const Position& position : RandomPositions(count)) {
    examples.push_back(
        Example::Of(position, random.Below(800) - 400, Result::kWhiteWins));
  }
  return examples;
}

RealNetwork BusyNetwork(Architecture shape) {
  shape.width = 288;  // A whole tile of the widest vectors, and a remainder.
  RealNetwork network = RandomStart(shape, 1);
  Random random(2);
  for (size_t i = 0; i < network.weights.size(); ++i) {
    float& weight = network.weights[i];
    if (i < network.OutputRow(0)) weight *= 4;
    if (weight == 0)
      weight = (i < network.OutputRow(0) ? 0.05 : 0.2) * (random.Unit() - 0.5);
  }
  return network;
}

float RealOutput(const RealNetwork& network, const Example& example) {
  return static_cast<float>(ReferencePass(network, example).Output());
}

double Backpropagate(const RealNetwork& network,
                     std::span<const Example> examples, const Target& target,
                     RealNetwork* gradient) {
  double loss = 0;
  for (const Example& example : examples) {
    const ReferencePass pass(network, example);
    const double chance = 1 / (1 + std::exp(-pass.Output()));
    const double error = chance - target.For(example);
    loss += error * error;
    if (gradient)
      pass.AddGradient(2 * error * chance * (1 - chance), gradient->weights);
  }
  return loss;
}

}  // namespace basil
