#include "tools/train/real_network.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "eval/nnue/network_file.h"
#include "eval/nnue/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/train/rounding.h"
#include "tools/train/testing.h"

namespace basil {
namespace {

TEST(RealNetworkTest, RelationsAndHiddenLayersSurviveRoundingAndGrowth) {
  for (const HiddenInputs inputs :
       {HiddenInputs::kNeurons, HiddenInputs::kRelations,
        HiddenInputs::kBoth}) {
    Architecture shape = RichArchitecture();
    shape.hidden_inputs = inputs;
    const Network parent = Quantize(BusyNetwork(shape), 200);
    shape = parent.architecture;
    shape.hidden_inputs = HiddenInputs::kBoth;
    shape.width += 32;
    shape.output_buckets *= 2;
    shape.king_buckets[kA1] = 3;
    shape.hidden_widths = {32, 48};
    const RealNetwork grown = StartFrom(parent, shape, 200, 1).value();
    const Network child = Quantize(grown, 200);
    for (const Example& example : RandomExamples(200)) {
      const int score = ReferenceScore(parent, example.ToSetup());
      ASSERT_NEAR(RealOutput(grown, example) * 200, score, 1.5);
      ASSERT_NEAR(ReferenceScore(child, example.ToSetup()), score, 2);
    }
  }
}

TEST(RealNetworkTest, PatternsSurviveGrowthInEitherOrder) {
  for (const bool threats_first : {false, true}) {
    Architecture shape = RichArchitecture();
    (threats_first ? shape.threats : shape.pawn_pairs) = true;
    const Network parent = Quantize(BusyNetwork(shape), 200);
    shape = parent.architecture;
    shape.width += 32;
    shape.pawn_pairs = shape.threats = true;
    const Network child =
        Quantize(StartFrom(parent, shape, 200, 1).value(), 200);
    for (const Example& example : RandomExamples(100)) {
      ASSERT_NEAR(ReferenceScore(child, example.ToSetup()),
                  ReferenceScore(parent, example.ToSetup()), 2);
    }
    shape.pawn_pairs = !threats_first;
    shape.threats = threats_first;
    EXPECT_FALSE(CheckGrowth(child.architecture, shape).ok());
  }
}

TEST(RealNetworkTest, NewRelationsAndHiddenLayersChangeNoScore) {
  const Network parent = RandomNetwork(SmallArchitecture());
  const RealNetwork real =
      StartFrom(parent, PatternArchitecture(), 400, 1).value();
  for (const Example& example : RandomExamples(100)) {
    ASSERT_NEAR(RealOutput(real, example) * 400,
                ReferenceScore(parent, example.ToSetup()), 1.1);
  }
  EXPECT_FALSE(
      StartFrom(Quantize(real, 400), SmallArchitecture(), 400, 1).ok());
}

TEST(RealNetworkTest, QuantisingKeepsTheLargestSumsWithin32Bits) {
  // Every neuron is at its ceiling, and every weight pulls the same way.
  RealNetwork real({.width = 2048, .output_buckets = 1, .hidden_widths = {16}});
  const RealNetwork::Dense& hidden = real.dense_layers[0];
  std::fill_n(&real.weights[real.InputRow(real.bias_input)], 2048, 1);
  std::fill_n(&real.weights[real.OutputRow(0)], 4096, 0.5);
  std::fill_n(&real.weights[hidden.Row(0)], 4096, 1.5);
  real.weights[real.dense_layers[1].Row(0)] = 1;
  const Network network = Quantize(real, 100);
  EXPECT_TRUE(CheckRanges(network).ok());
  const int score = ReferenceScore(network, Position::Start().ToSetup());
  EXPECT_NEAR(score, 204'800, 20'480);
  Network without_hidden = network;
  std::ranges::fill(without_hidden.dense_layers[1].weights, 0);
  EXPECT_NEAR(
      score - ReferenceScore(without_hidden, Position::Start().ToSetup()), 100,
      1);
}

TEST(RealNetworkTest, GrowingAndRequantisingKeepsTheScores) {
  Network parent = RandomNetwork({.width = 32, .output_buckets = 1});
  parent.output_weights[0] = 128;  // So that no finer output scale fits.
  Architecture shape = SmallArchitecture();
  shape.width = 64;
  const RealNetwork real = StartFrom(parent, shape, 400, 1).value();
  const Network child = Quantize(real, 400);
  for (const Example& example : RandomExamples(300)) {
    const int score = ReferenceScore(parent, example.ToSetup());
    ASSERT_NEAR(RealOutput(real, example) * 400, score, 1.1);
    ASSERT_NEAR(ReferenceScore(child, example.ToSetup()), score, 1);
  }
}

TEST(RounderTest, WeightsThatActAlikeKeepTheirSum) {
  const std::vector<float> weights(20, 0.13F);
  const Slopes alike(10'000, std::vector<float>(20, 1));
  const std::vector<float> rounded = Rounder(20, alike).Round(weights, 10);
  EXPECT_EQ(std::ranges::count(rounded, 1), 14);
  EXPECT_EQ(std::ranges::count(rounded, 2), 6);
  EXPECT_THAT(Rounder(20, {}).Round(weights, 10), testing::Each(1));
}

TEST(RealNetworkTest, ASampleKeepsChangesThatAreTooSmallToRound) {
  RealNetwork busy = BusyNetwork({.output_buckets = 1});
  busy.weights[busy.OutputRow(0)] = kMaxRealWeight;  // For the coarsest scale.
  const Network parent = Quantize(busy, 200);
  RealNetwork real = StartFrom(parent, parent.architecture, 200, 1).value();
  for (size_t i = real.OutputRow(0) + 1; i < real.OutputBias(0); ++i)
    real.weights[i] += 0.3F / static_cast<float>(parent.output_scale);
  const std::vector<Example> examples = RandomExamples(3000);
  const auto error_with = [&](std::span<const Example> sample) {
    const Network network = Quantize(real, 200, sample);
    EXPECT_TRUE(CheckRanges(network).ok());
    double error = 0;
    for (const Example& example : std::span(examples).last(500)) {
      error += std::abs(RealOutput(real, example) * 200 -
                        ReferenceScore(network, example.ToSetup()));
    }
    return error;
  };
  EXPECT_LT(error_with(std::span(examples).first(2000)), error_with({}) / 4);
}

TEST(RealNetworkTest, KingBucketsCannotBeJoined) {
  Architecture joined = SmallArchitecture();
  const Network parent = RandomNetwork(joined);
  EXPECT_TRUE(StartFrom(parent, joined, 400, 1).ok());
  joined.king_buckets = {};
  EXPECT_FALSE(StartFrom(parent, joined, 400, 1).ok());
}

}  // namespace
}  // namespace basil
