#include "tools/train/backprop.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "tools/train/active_rows.h"

namespace basil {
namespace {

using Layer = std::vector<double>;

// One example's way through the network and back.
class ReferencePass {
 public:
  ReferencePass(const RealNetwork& network, const Example& example)
      : network_(network),
        rows_(ActiveRows(network, example)),
        bucket_(network.architecture.OutputBucket(Count(example.occupied))),
        clipped_(size_t{2} * network.width()) {
    ForEachInputWeight([&](int neuron, size_t weight) {
      clipped_[neuron] += network.weights[weight];
    });
    Layer& first = layers_.emplace_back();
    for (double& neuron : clipped_) {
      neuron = std::clamp(neuron, 0.0, 1.0);
      first.push_back(neuron * neuron);
    }
    for (const RealNetwork::Dense& layer : network.hidden_layers()) {
      Layer next(layer.outputs);
      for (int i = 0; i < layer.outputs; ++i) {
        next[i] = std::clamp(Sum(layers_.back(), layer.Neuron(i)), 0.0, 1.0);
      }
      layers_.push_back(next);
    }
  }

  double Output() const {
    const double direct = Sum(layers_.front(), network_.OutputNeuron(bucket_));
    if (layers_.size() == 1) return direct;
    return direct +
           Sum(layers_.back(), network_.dense_layers.back().Neuron(bucket_));
  }

  // `slope` is the derivative of the loss by the output.
  void AddGradient(double slope, std::span<float> gradient) const {
    std::vector<Layer> slopes;
    for (const Layer& layer : layers_) slopes.emplace_back(layer.size());
    const auto pass_back = [&](double own_slope, size_t from,
                               RealNeuron neuron) {
      gradient[neuron.bias] += own_slope;
      for (size_t i = 0; i < layers_[from].size(); ++i) {
        gradient[neuron.row + i] += own_slope * layers_[from][i];
        slopes[from][i] += own_slope * network_.weights[neuron.row + i];
      }
    };
    pass_back(slope, 0, network_.OutputNeuron(bucket_));
    const size_t last = layers_.size() - 1;
    if (last > 0)
      pass_back(slope, last, network_.dense_layers[last].Neuron(bucket_));
    for (size_t from = last; from-- > 0;) {
      for (int i = 0; i < std::ssize(layers_[from + 1]); ++i) {
        if (layers_[from + 1][i] <= 0 || layers_[from + 1][i] >= 1) continue;
        pass_back(slopes[from + 1][i], from,
                  network_.dense_layers[from].Neuron(i));
      }
    }
    ForEachInputWeight([&](int neuron, size_t weight) {
      if (clipped_[neuron] < 1)
        gradient[weight] += 2 * clipped_[neuron] * slopes[0][neuron];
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
  Layer clipped_;
  // The activations, from the first layer to the last hidden one.
  std::vector<Layer> layers_;
};

}  // namespace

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
