#include "tools/train/backprop.h"

#include <algorithm>
#include <cmath>

#include "tools/train/floats.h"

HWY_BEFORE_NAMESPACE();
namespace basil {
namespace {

using floats::AddTo;
using floats::Floats;
using floats::kLanes;
using floats::Load;
using floats::Splat;
using floats::Store;

// A neuron's typical slope is this many units. Signs mostly cancel, so even a
// row that every example uses sums to about an eighth of what 16 bits hold. A
// sum that goes further saturates.
constexpr float kTypicalSlope = 45;

}  // namespace

Backpropagator::Backpropagator(const RealNetwork& network,
                               const FixedRows& first_layer)
    : network_(network),
      first_layer_(network, first_layer),
      width_(network.width()),
      first_hidden_input_(2 * width_ -
                          network.architecture.hidden_neuron_inputs()),
      clipped_(size_t{2} * width_),
      activations_{AlignedVector<float>(
          size_t{2} * width_ + network.architecture.hidden_relation_inputs())},
      recent_squares_(width_),
      units_(width_),
      per_unit_(width_),
      later_sums_(network.weights.size() - network.OutputRow(0)) {
  for (const int width : network.architecture.hidden_widths)
    activations_.emplace_back(width);
  slopes_ = activations_;
}

double Backpropagator::Loss(std::span<const Example> examples,
                            const Target& target) {
  return Run(examples, target, kLossOnly);
}

double Backpropagator::Learn(std::span<const Example> examples,
                             const Target& target) {
  if (examples.empty()) return 0;
  if (recent_examples_ == 0) {
    Run(examples, target, kMeasureSlopes);
    std::ranges::fill(later_sums_, 0);
  }
  ChooseUnits();
  return Run(examples, target, kLearn);
}

void Backpropagator::ChooseUnits() {
  // For a neuron that has had no say in the output.
  constexpr float kLeastSquare = 1e-14F;
  const double fading = std::min(kMaxExamples / recent_examples_, 1.0);
  for (int i = 0; i < width_; ++i) {
    const auto mean =
        static_cast<float>(recent_squares_[i] / (2 * recent_examples_));
    units_[i] = std::sqrt(mean + kLeastSquare) / kTypicalSlope;
    per_unit_[i] = 1 / units_[i];
    recent_squares_[i] =
        static_cast<float>(recent_squares_[i] * fading) + kLeastSquare;
  }
  recent_examples_ *= fading;
}

double Backpropagator::Run(std::span<const Example> examples,
                           const Target& target, Mode mode) {
  // The first layer's neurons for so many examples fit in the cache.
  constexpr size_t kPart = 1024;
  double loss = 0;
  for (size_t first = 0; first < examples.size(); first += kPart) {
    loss += RunPart(
        examples.subspan(first, std::min(kPart, examples.size() - first)),
        target, mode);
  }
  return loss;
}

double Backpropagator::RunPart(std::span<const Example> examples,
                               const Target& target, Mode mode) {
  const Architecture& shape = network_.architecture;
  first_layer_.Clear();
  counts_.resize(examples.size());
  for (size_t i = 0; i < examples.size(); ++i) {
    const InputBoard board = BoardOf(examples[i]);
    first_layer_.Add(ActiveRows(network_, board, examples[i].turn));
    if (shape.hidden_relation_inputs() > 0)
      counts_[i] = CountsOf(board, examples[i].turn);
  }
  first_layer_.Activate();
  double loss = 0;
  for (size_t i = 0; i < examples.size(); ++i) {
    const Example& example = examples[i];
    const int bucket = shape.OutputBucket(Count(example.occupied));
    Activate(first_layer_.Neurons(i));
    const bool hidden = activations_.size() > 1;
    const float direct =
        Sum(activations_[0].data(), 2 * width_, network_.OutputNeuron(bucket));
    output_ = direct + (hidden ? HiddenOutput(counts_[i], direct, bucket) : 0);
    const float chance = Sigmoid(output_);
    const float error = chance - target.For(example);
    loss += error * error;
    if (mode == kLossOnly) continue;
    const float slope = 2 * error * chance * (1 - chance);
    BackToFirstLayer(
        hidden ? BackThroughHiddenLayers(slope, direct, bucket) : slope, bucket,
        first_layer_.Neurons(i));
    ++recent_examples_;
  }
  if (mode == kLearn) first_layer_.AddSlopes();
  return loss;
}

void Backpropagator::Activate(const int16_t* neurons) {
  const size_t width = width_;
  float* const clipped = clipped_.data();
  float* const squared = activations_[0].data();
  HWY_UNROLL(4)
  for (size_t i = 0; i < 2 * width; i += kLanes) {
    const Floats value =
        floats::Load(neurons + i) * Splat(1 / FixedRows::kScale);
    Store(value, clipped + i);
    Store(value * value, squared + i);
  }
}

float Backpropagator::Sum(const float* inputs, int count,
                          RealNeuron neuron) const {
  return network_.weights[neuron.bias] +
         floats::Dot(inputs, &network_.weights[neuron.row], count);
}

float Backpropagator::HiddenOutput(const RelationCounts& counts, float direct,
                                   int bucket) {
  if (network_.architecture.hidden_relation_inputs() > 0)
    RelationInputs(counts, direct, &activations_[0][size_t{2} * width_]);
  for (size_t from = 0; from + 1 < activations_.size(); ++from) {
    const RealNetwork::Dense& layer = network_.dense_layers[from];
    float* const outputs = activations_[from + 1].data();
    for (int i = 0; i < layer.outputs; ++i)
      outputs[i] = Sum(InputsOf(from), layer.inputs, layer.Neuron(i));
    for (int i = 0; i < layer.outputs; i += kLanes) {
      const Floats clipped = simd::Clamp(Load(outputs + i), Splat(0), Splat(1));
      Store(clipped * clipped, outputs + i);
    }
  }
  const RealNetwork::Dense& last = network_.dense_layers.back();
  return Sum(activations_.back().data(), last.inputs, last.Neuron(bucket));
}

// `slope` is the derivative of the loss by the output. Returns that by
// `direct`.
float Backpropagator::BackThroughHiddenLayers(float slope, float direct,
                                              int bucket) {
  const bool relations = network_.architecture.hidden_relation_inputs() > 0;
  const auto [lead, by_direct] = LeadInput(direct);
  float direct_slope = slope;
  // Counts have no weights behind them, and so need no slopes.
  const auto with_slopes = [&](size_t from) {
    return from == 0 ? 2 * width_ - first_hidden_input_
                     : network_.dense_layers[from].inputs;
  };
  const auto pass_back = [&](float own_slope, size_t from, RealNeuron neuron) {
    *LaterSum(neuron.bias) += own_slope;
    floats::AddScaled(own_slope, InputsOf(from),
                      network_.dense_layers[from].inputs, LaterSum(neuron.row));
    floats::AddScaled(own_slope, &network_.weights[neuron.row],
                      with_slopes(from), slopes_[from].data());
  };
  for (size_t from = 0; from < slopes_.size(); ++from)
    std::fill_n(slopes_[from].begin(), with_slopes(from), 0);
  const size_t last = activations_.size() - 1;
  pass_back(slope, last, network_.dense_layers[last].Neuron(bucket));
  for (size_t from = last; from-- > 0;) {
    const RealNetwork::Dense& layer = network_.dense_layers[from];
    // Listing them first spares a branch that cannot be guessed.
    std::array<int, Architecture::kMaxHiddenWidth> unclipped;
    const float* const outputs = activations_[from + 1].data();
    size_t count = 0;
    for (int i = 0; i < layer.outputs; ++i) {
      unclipped[count] = i;
      count += (outputs[i] > 0) & (outputs[i] < 1);
    }
    for (const int i : std::span(unclipped).first(count)) {
      const float own_slope = slopes_[from + 1][i] * 2 * std::sqrt(outputs[i]);
      pass_back(own_slope, from, layer.Neuron(i));
      if (from > 0 || !relations) continue;
      direct_slope += own_slope * by_direct *
                      network_.weights[layer.Row(i) + with_slopes(0) + lead];
    }
  }
  return direct_slope;
}

void Backpropagator::BackToFirstLayer(float slope, int bucket,
                                      int16_t* slopes) {
  const RealNeuron output = network_.OutputNeuron(bucket);
  *LaterSum(output.bias) += slope;
  // Stores through these could otherwise change the members.
  const int width = width_;
  const float* const clipped = clipped_.data();
  const float* const weights = &network_.weights[output.row];
  const float* const from_hidden = slopes_[0].data();
  const float* const per_unit = per_unit_.data();
  float* const weight_sums = LaterSum(output.row);
  float* const squares = recent_squares_.data();
  HWY_UNROLL(2)
  for (int neuron = 0; neuron < width; neuron += kLanes) {
    Floats square = Load(squares + neuron);
    for (const int i : {neuron, neuron + width}) {
      const Floats value = Load(clipped + i);
      Store(simd::MulAdd(value * value, Splat(slope), Load(weight_sums + i)),
            weight_sums + i);
      const Floats by_square =
          simd::MulAdd(Load(weights + i), Splat(slope), Load(from_hidden + i));
      const Floats by_neuron =
          simd::IfThenElseZero(value < Splat(1), (value + value) * by_square);
      square = simd::MulAdd(by_neuron, by_neuron, square);
      floats::StoreRounded(by_neuron * Load(per_unit + neuron), slopes + i);
    }
    Store(square, squares + neuron);
  }
}

void Backpropagator::CollectLaterLayers(size_t first, size_t end, float* to) {
  for (size_t i = first; i < end; i += kLanes, to += kLanes) {
    AddTo(Load(LaterSum(i)), to);
    Store(Splat(0), LaterSum(i));
  }
}

}  // namespace basil
HWY_AFTER_NAMESPACE();
