#include "tools/train/backprop.h"

#include <array>
#include <cmath>

#include "engine/base/fixed_vector.h"
#include "eval/nnue/simd.h"

HWY_BEFORE_NAMESPACE();
namespace basil {
namespace {

constexpr simd::ScalableTag<float> kTag;
constexpr int kLanes = simd::MaxLanes(kTag);
using Floats = simd::Vec<decltype(kTag)>;

Floats Load(const float* from) { return simd::Load(kTag, from); }
Floats Splat(float value) { return simd::Set(kTag, value); }
void Store(Floats values, float* to) { simd::Store(values, kTag, to); }
void AddTo(Floats values, float* to) { Store(Load(to) + values, to); }

float Sigmoid(float x) { return 1 / (1 + std::exp(-x)); }

// Where the active input rows start, the biases' among them.
using Rows = FixedVector<uint32_t, 33>;

// Calls `work` for runs of neurons short enough to stay in registers while all
// the rows go by. Its first argument is the run's number of vectors, as a type.
template <typename Work>
void ForEachTile(int width, Work work) {
  int first = 0;
  for (; first + 8 * kLanes <= width; first += 8 * kLanes) {
    work(std::integral_constant<int, 8>(), first);
  }
  for (; first < width; first += kLanes)
    work(std::integral_constant<int, 1>(), first);
}

// One example's way through the network and back.
class Pass {
 public:
  explicit Pass(const RealNetwork& network)
      : network_(network),
        width_(network.width()),
        activations_(size_t{2} * width_) {}

  float Forward(const Example& example) {
    FindRows(example);
    const float* output_weights =
        &network_.weights[network_.OutputRow(bucket_)];
    Floats sum = Splat(0);
    for (const int half : {0, 1}) {
      ForEachTile(width_, [&](auto vectors, int first) {
        std::array<Floats, vectors> neurons;
        neurons.fill(Splat(0));
        for (const uint32_t row : rows_[half]) {
          const float* weights = network_.weights.data() + row + first;
          for (int v = 0; v < vectors; ++v)
            neurons[v] += Load(weights + v * kLanes);
        }
        for (int v = 0; v < vectors; ++v) {
          const int at = half * width_ + first + v * kLanes;
          const Floats clipped = simd::Clamp(neurons[v], Splat(0), Splat(1));
          Store(clipped, &activations_[at]);
          sum = simd::MulAdd(clipped * clipped, Load(output_weights + at), sum);
        }
      });
    }
    return simd::GetLane(simd::SumOfLanes(kTag, sum)) +
           network_.weights[network_.OutputBias(bucket_)];
  }

  // `slope` is the derivative of the loss by the last Forward's output.
  void Backward(float slope, RealNetwork& gradient) {
    float* const sums = gradient.weights.data();
    const size_t output_row = network_.OutputRow(bucket_);
    sums[network_.OutputBias(bucket_)] += slope;
    for (const int half : {0, 1}) {
      ForEachTile(width_, [&](auto vectors, int first) {
        std::array<Floats, vectors> slopes;
        for (int v = 0; v < vectors; ++v) {
          const int at = half * width_ + first + v * kLanes;
          const Floats clipped = Load(&activations_[at]);
          const Floats scaled = clipped * Splat(slope);
          AddTo(scaled * clipped, sums + output_row + at);
          slopes[v] = simd::IfThenElseZero(
              clipped < Splat(1),
              (scaled + scaled) * Load(&network_.weights[output_row + at]));
        }
        for (const uint32_t row : rows_[half]) {
          for (int v = 0; v < vectors; ++v)
            AddTo(slopes[v], sums + row + first + v * kLanes);
        }
      });
    }
  }

 private:
  void FindRows(const Example& example) {
    const Architecture& shape = network_.architecture;
    bucket_ = shape.OutputBucket(Count(example.occupied));
    for (const Color color : kColors) {
      const View view = shape.ViewOf(color, example.kings[color]);
      Rows& rows = rows_[color != example.turn];
      int count = 0;
      for (const Square square : Squares(example.occupied)) {
        rows[count] =
            network_.InputRow(view.Input(example.piece(count), square));
        ++count;
      }
      rows[count] = network_.InputRow(network_.bias_input);
      rows.resize(count + 1);
    }
  }

  const RealNetwork& network_;
  const int width_;
  int bucket_ = 0;
  // The mover's half first.
  std::array<Rows, 2> rows_;
  AlignedVector<float> activations_;
};

}  // namespace

float Target::For(const Example& example) const {
  return std::lerp(Sigmoid(static_cast<float>(example.score) /
                           static_cast<float>(centipawn_scale)),
                   static_cast<float>(example.half_points) / 2, result_weight);
}

float RealOutput(const RealNetwork& network, const Example& example) {
  return Pass(network).Forward(example);
}

double Backpropagate(const RealNetwork& network,
                     std::span<const Example> examples, const Target& target,
                     RealNetwork* gradient) {
  Pass pass(network);
  double loss = 0;
  for (const Example& example : examples) {
    const float chance = Sigmoid(pass.Forward(example));
    const float error = chance - target.For(example);
    loss += error * error;
    if (gradient) pass.Backward(2 * error * chance * (1 - chance), *gradient);
  }
  return loss;
}

void AdamW::Step(std::span<RealNetwork> shares, size_t count, float rate,
                 float decay, RealNetwork& network) {
  constexpr float kMeanDecay = 0.9F;
  constexpr float kSquareDecay = 0.999F;
  // Keeps the averages of unused weights from decaying into slow denormals.
  constexpr float kTiny = 1e-15F;
  const auto age = static_cast<float>(++steps);
  const Floats stride =
      Splat(rate * std::sqrt(1 - std::pow(kSquareDecay, age)) /
            (1 - std::pow(kMeanDecay, age)));
  for (size_t i = 0; i < network.weights.size(); i += kLanes) {
    Floats sum = Splat(0);
    for (RealNetwork& share : shares) {
      sum += Load(&share.weights[i]);
      Store(Splat(0), &share.weights[i]);
    }
    const Floats slope = sum / Splat(static_cast<float>(count)) + Splat(kTiny);
    const Floats new_mean =
        slope + (Load(&mean[i]) - slope) * Splat(kMeanDecay);
    const Floats new_square =
        slope * slope +
        (Load(&square[i]) - slope * slope) * Splat(kSquareDecay);
    Store(new_mean, &mean[i]);
    Store(new_square, &square[i]);
    const Floats weight =
        Load(&network.weights[i]) * Splat(1 - rate * decay) -
        stride * new_mean / (simd::Sqrt(new_square) + Splat(1e-9F));
    Store(simd::Clamp(weight, Splat(-kMaxRealWeight), Splat(kMaxRealWeight)),
          &network.weights[i]);
  }
}

}  // namespace basil
HWY_AFTER_NAMESPACE();
