#include "tools/train/learner.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "engine/notation/testing.h"
#include "eval/nnue/testing.h"
#include "gtest/gtest.h"
#include "tools/train/backprop.h"
#include "tools/train/relation_spread.h"
#include "tools/train/testing.h"

namespace basil {
namespace {

Architecture RelationsOnly() {
  Architecture shape = RichArchitecture();
  shape.hidden_inputs = HiddenInputs::kRelations;
  return shape;
}

TEST(BackpropTest, MatchesFiniteDifferences) {
  RealNetwork network = BusyNetwork(PatternArchitecture());
  const std::vector<Example> examples = RandomExamples(10);
  RealNetwork gradient(network.architecture);
  Backpropagate(network, examples, {}, &gradient);

  double error = 0;
  double size = 0;
  for (size_t i = 0; i < network.weights.size();
       i += i < network.OutputRow(0) ? 4001 : 3) {
    constexpr float kStep = 0x1p-13F;
    const float weight = network.weights[i];
    const auto loss_at = [&](float offset) {
      network.weights[i] = weight + offset;
      return Backpropagate(network, examples, {}, nullptr);
    };
    const double expected = (loss_at(kStep) - loss_at(-kStep)) / (2 * kStep);
    network.weights[i] = weight;
    // A step may carry a neuron across the ceiling, where the slope jumps.
    ASSERT_NEAR(gradient.weights[i], expected, 0.02) << "weight " << i;
    error += std::abs(gradient.weights[i] - expected);
    size += std::abs(expected);
  }
  EXPECT_LT(error, size / 500);
}

TEST(BackpropagatorTest, MatchesTheReferenceInEveryTile) {
  for (const Architecture& shape :
       {SmallArchitecture(), PatternArchitecture(), RelationsOnly()}) {
    const RealNetwork network = BusyNetwork(shape);
    const std::vector<Example> examples = RandomExamples(300);
    RealNetwork expected(network.architecture);
    const double loss = Backpropagate(network, examples, {}, &expected);

    const FixedRows first_layer(network);
    Backpropagator fast(network, first_layer);
    EXPECT_NEAR(fast.Learn(examples, {}), loss, loss / 500);
    AlignedVector<float> found(network.weights.size());
    for (int row = 0; row < network.input_rows; ++row) {
      if (fast.TakeUses(row) > 0)
        fast.CollectRow(row, &found[network.InputRow(row)]);
    }
    const size_t later = network.OutputRow(0);
    fast.CollectLaterLayers(later, found.size(), &found[later]);

    // Each 32 neurons of the first layer are judged apart, and then the rest.
    std::vector<double> errors(network.width() / 32 + 1);
    std::vector<double> sizes = errors;
    for (size_t i = 0; i < found.size(); ++i) {
      const size_t part =
          i < later ? i % network.width() / 32 : errors.size() - 1;
      errors[part] += std::abs(found[i] - expected.weights[i]);
      sizes[part] += std::abs(expected.weights[i]);
    }
    for (size_t part = 0; part < errors.size(); ++part)
      EXPECT_LT(errors[part], sizes[part] / 40) << part;
  }
}

TEST(LearnerTest, ABatchTooLargeForOnePassStillTakesOneAdamStep) {
  const std::vector<Example> batch =
      RandomExamples(2 * Backpropagator::kMaxExamples + 500);
  RealNetwork expected = RandomStart({.width = 32}, 1);
  TrainingState state = {{}, 0, expected};
  Learner(state, {}, 0, 2).Step(batch, 0.01F);

  // Adam's first step moves each weight by the rate, against its slope.
  RealNetwork gradient(expected.architecture);
  Backpropagate(expected, batch, {}, &gradient);
  for (size_t i = 0; const float slope : gradient.weights)
    expected.weights[i++] -= 0.01F * ((slope > 0) - (slope < 0));
  double error = 0;
  for (size_t i = 0; i < expected.weights.size(); ++i)
    error += std::abs(state.network.weights[i] - expected.weights[i]);
  EXPECT_LT(error / expected.weights.size(), 0.01 / 20);
}

TEST(LearnerTest, AnUnseenKingBucketLearnsFromTheOthers) {
  const RealNetwork start = RandomStart(SmallArchitecture(), 1);
  TrainingState state = {{}, 0, start};
  const std::vector batch(
      4, Example::Of(Position::Start(), 300, Result::kWhiteWins));
  Learner(state, {}, 0, 1).Step(batch, 0.01F);
  const auto moved = [&](int bucket, PieceType type, Square square) {
    const size_t row =
        start.InputRow(bucket * kPieceSquareInputs + 64 * type + square);
    return !std::equal(&start.weights[row], &start.weights[row + 32],
                       &state.network.weights[row]);
  };
  EXPECT_TRUE(moved(2, kPawn, kA2));
  EXPECT_FALSE(moved(0, kPawn, kA3));
}

TEST(LearnerTest, APatternTeachesItsLikeOnOtherSquares) {
  const RealNetwork start = RandomStart(PatternArchitecture(), 1);
  TrainingState state = {{}, 0, start};
  const std::vector batch(
      4, Example::Of(Fen("4k3/8/8/8/8/P7/P7/R3K3 w"), 300, Result::kWhiteWins));
  Learner(state, {}, 0, 1).Step(batch, 0.01F);
  const auto moved = [&](int pattern) {
    return state.network
               .weights[start.InputRow(start.first_pattern() + pattern)] != 0;
  };
  const View view = start.architecture.ViewOf(kWhite, kA1);
  const Piece pawn = MakePiece(kWhite, kPawn);
  EXPECT_TRUE(moved(view.PawnPair({pawn, kD2}, {pawn, kD3})));
  EXPECT_FALSE(moved(view.PawnPair({pawn, kD2}, {pawn, kD4})));
  const auto defended_by = [&](PieceType type) {
    return kPawnPairInputs + view.Threat(MakePiece(kWhite, type), {pawn, kF5});
  };
  EXPECT_TRUE(moved(defended_by(kRook)));
  EXPECT_FALSE(moved(defended_by(kKnight)));
}

TEST(LearnerTest, AStepOfTheRelationsLeavesTheirMeanSumToTheBias) {
  const std::vector<Example> examples = RandomExamples(200);
  RealNetwork network = BusyNetwork(RelationsOnly());
  const RealNeuron neuron = network.dense_layers[0].Neuron(3);
  const auto mean_sum = [&] {
    double sum = 0;
    for (const Example& example : examples) {
      std::array<float, kRelationInputs> inputs;
      RelationInputs(CountsOf(BoardOf(example), example.turn),
                     example.score / 200.0F, inputs.data());
      for (int i = 0; i < kRelationInputs; ++i)
        sum += inputs[i] * network.weights[neuron.row + i];
    }
    return network.weights[neuron.bias] + sum / examples.size();
  };
  const double before = mean_sum();
  RelationSpread spread(network, examples, {});
  std::vector<float> gradient(network.weights.size());
  spread.Centre(gradient);
  for (int i = 0; i < kRelationInputs; ++i)
    network.weights[neuron.row + i] += 0.1F;
  network.weights[neuron.bias] += 0.5F;
  spread.AdjustStep();
  EXPECT_NEAR(mean_sum(), before + 0.5, 0.001);
}

}  // namespace
}  // namespace basil
