#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "datagen/format/testing.h"
#include "engine/io/sealed_message.h"
#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "eval/models/models.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/nnue.h"
#include "eval/nnue/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/train/backprop.h"
#include "tools/train/checkpoint.h"
#include "tools/train/checkpoint.pb.h"
#include "tools/train/learner.h"
#include "tools/train/rounding.h"
#include "tools/train/testing.h"
#include "tools/train/trainer.h"

namespace basil {
namespace {

using testing::HasSubstr;

bool GoOn(const std::string&) { return true; }

std::vector<Example> RandomExamples(int count) {
  Random random(1);
  std::vector<Example> examples;
  for (const Position& position : RandomPositions(count)) {
    examples.push_back(
        Example::Of(position, random.Below(800) - 400, Result::kWhiteWins));
  }
  return examples;
}

// With no weight zero, and with some neurons at the ceiling.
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

TEST(TargetTest, LaterScoresAndTheResultWeighLessAndLess) {
  // Win chances of 1/2, none, and 3/4, and then White loses.
  StoredGame game = {.result = Result::kBlackWins};
  for (const std::optional<int16_t> score :
       {std::optional<int16_t>(0), {}, {1099}}) {
    game.plies.push_back({Position::Start(), kNoMove, score});
  }
  EXPECT_THAT((Target{.centipawn_scale = 1000, .lambda = 0}.WhiteScores(game)),
              testing::ElementsAre(0, 0, 1099));
  // The means are 7/16 and 3/8, so the odds are 7/9 and 3/5.
  EXPECT_THAT(
      (Target{.centipawn_scale = 1000, .lambda = 0.5}.WhiteScores(game)),
      testing::ElementsAre(-251, 0, -511));
}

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

TEST(TrainingSetTest, StreamingYieldsTheSamePositionsAsMemory) {
  const std::string path =
      ScratchFile("games.pb", GameFileBytes(RandomGames(100, 80)));
  const auto epoch = [&](size_t memory_bytes, uint64_t seed) {
    std::vector<std::pair<Bitboard, int>> seen;
    const absl::Status status =
        TrainingSet::Read({path}, 0.2, memory_bytes, GoOn)
            ->ForEachBatch(100, seed, [&](std::span<const Example> batch) {
              for (const Example& example : batch)
                seen.emplace_back(example.occupied, example.score);
              return absl::OkStatus();
            });
    EXPECT_TRUE(status.ok());
    return seen;
  };
  auto in_memory = epoch(1 << 24, 1);
  auto streamed = epoch(8192, 1);
  EXPECT_GT(streamed.size() * sizeof(Example), 3 * 8192);
  EXPECT_NE(in_memory, epoch(1 << 24, 2));
  EXPECT_NE(streamed, epoch(8192, 2));
  std::ranges::sort(in_memory);
  std::ranges::sort(streamed);
  EXPECT_EQ(in_memory, streamed);
}

TEST(TrainingSetTest, SlicesShareOutTheGames) {
  const std::string path =
      ScratchFile("games.pb", GameFileBytes(RandomGames(100, 80)));
  const auto count = [&](Slice slice) {
    return TrainingSet::Read({path}, 0, 1 << 24, GoOn, {}, {}, slice)
        ->training_count();
  };
  EXPECT_EQ(count({0, 3}) + count({1, 3}) + count({2, 3}), count({}));
  EXPECT_NEAR(count({1, 3}), count({}) / 3.0, count({}) / 6.0);
}

// Its one neuron gives the mover 200 for a queen on d1, and otherwise 0.
TEST(ScreenTest, IsTheSquaredErrorOfTheBestStretchedWinChances) {
  Network network({.width = 32, .output_buckets = 1, .mirrored = false});
  network.input_weights[size_t{64 * kQueen + kD1} * 32] = 255;
  network.output_weights[0] = 32;
  // Win chances of 9/10, which a stretch fits, and 3/4, which 1/2 misses.
  const Screen screen =
      Screen::Read(ScratchFile("screen.txt",
                               "4k3/p7/8/8/8/8/8/3QK3 w | 439 | 0.0\n"
                               "4k3/p7/8/8/8/8/8/2Q1K3 w | 220 | 0.0\n"),
                   "")
          .value();
  EXPECT_NEAR(screen.Error(network), 0.25 * 0.25 / 2, 1e-4);
}

TrainOptions TinyRun(const std::string& folder) {
  return {.folder = folder,
          .data = {"testdata/games-v1.pb"},
          .architecture = {.width = 32, .output_buckets = 1},
          .schedule = {.epochs = 4, .learning_rate = 0.01F, .lambda = 0},
          .batch_size = 16,
          .held_out_share = 0,
          .threads = 2};
}

class ShapeTest : public testing::TestWithParam<Architecture> {};
INSTANTIATE_TEST_SUITE_P(Trainer, ShapeTest,
                         testing::Values(TinyRun("").architecture,
                                         PatternArchitecture()));

TEST_P(ShapeTest, LearnsAndResumesToTheSameNetwork) {
  const auto run_in = [](const std::string& name) {
    TrainOptions options = TinyRun(ScratchPath(name));
    options.architecture = GetParam();
    return options;
  };
  TrainOptions idle = run_in("idle");
  idle.schedule.learning_rate = 0;
  const TrainReport whole = Train(run_in("whole"), GoOn).value();
  EXPECT_LT(whole.training_loss, Train(idle, GoOn).value().training_loss / 2);

  TrainOptions options = run_in("broken");
  int epochs = 0;
  const auto count = [&](const std::string&) { ++epochs; };
  EXPECT_TRUE(absl::IsCancelled(
      Train(
          options, [&](const std::string&) { return epochs < 2; }, count)
          .status()));
  const TrainReport resumed = Train(options, GoOn, count).value();
  EXPECT_EQ(epochs, 4);
  EXPECT_TRUE(ReadNetwork(resumed.network_path).value() ==
              ReadNetwork(whole.network_path).value());

  options.seed = 2;
  EXPECT_THAT(Train(options, GoOn).status().ToString(),
              HasSubstr("other settings (seed: 1 -> 2)"));
}

TEST(TrainerTest, ABlendLiesBetweenTheStartAndWhatWasLearnt) {
  TrainOptions options = TinyRun(ScratchPath("run"));
  options.parent = Quantize(RandomStart(options.architecture, 7), 200);
  const auto weights_with = [&](float blend) {
    options.blend = blend;
    return ReadNetwork(Train(options, GoOn).value().network_path)
        ->input_weights;
  };
  const auto blended = weights_with(0.75);
  const auto learnt = weights_with(0);
  const auto& start = options.parent->input_weights;
  EXPECT_THAT(learnt, testing::Contains(testing::Gt(std::ranges::max(start))));
  for (size_t i = 0; i < start.size(); ++i)
    ASSERT_NEAR(blended[i], 0.75 * start[i] + 0.25 * learnt[i], 0.7);
}

TEST(TrainerTest, ReportsTheScreenOfTheFinishedNetwork) {
  TrainOptions options = TinyRun(ScratchPath("run"));
  options.parent = Quantize(RandomStart(options.architecture, 7), 200);
  options.blend = 0.5;
  const std::string line = "4k3/p7/8/8/8/8/8/3QK3 w | 439 | 1.0\n";
  const std::string other = "3qk3/p7/8/8/8/8/8/4K3 w | -90 | 0.0\n";
  options.screen = std::make_shared<Screen>(
      Screen::Read(ScratchFile("screen.txt", line + other), "").value());
  const TrainReport report = Train(options, GoOn).value();
  EXPECT_EQ(report.screen_error,
            options.screen->Error(ReadNetwork(report.network_path).value()));
  EXPECT_THAT(report.ToString(), HasSubstr("Screen error"));
}

TEST(TrainerTest, ImitationLearnsTheTeachersScoresOfOtherGames) {
  TrainOptions options = TinyRun(ScratchPath("run"));
  options.data = {
      ScratchFile("games.pb", GameFileBytes(RandomGames(200, 120)))};
  options.batch_size = 64;
  options.teacher = LoadModel("pesto").value();
  const Network network =
      ReadNetwork(Train(options, GoOn).value().network_path).value();

  double error = 0;
  double size = 0;
  for (const Position& position : RandomPositions(300)) {
    const int score = options.teacher->NewEvaluator()->Evaluate(position);
    error += std::abs(ReferenceScore(network, position.ToSetup()) - score);
    size += std::abs(score);
  }
  EXPECT_LT(error, size / 3);
}

// The mean distance of its scores from those of `parent`, in centipawns.
double Drift(const Network& parent, const TrainOptions& options) {
  const Network child =
      ReadNetwork(Train(options, GoOn).value().network_path).value();
  double drift = 0;
  for (const Position& position : RandomPositions(300)) {
    drift += std::abs(ReferenceScore(child, position.ToSetup()) -
                      ReferenceScore(parent, position.ToSetup()));
  }
  return drift / 300;
}

TEST(TrainerTest, ByDefaultNonsenseHardlyMovesATrainedNetwork) {
  const Network parent = *NetworkOf(*LoadModel("nnue").value());
  TrainOptions options = {
      .folder = ScratchPath("gentle"),
      .data = {ScratchFile("games.pb", GameFileBytes(RandomGames(100, 120)))},
      .architecture = parent.architecture,
      .parent = parent};
  const double gentle = Drift(parent, options);
  options.folder = ScratchPath("rough");
  options.schedule = {Schedule::Fresh().epochs, Schedule::Fresh().learning_rate,
                      0};
  EXPECT_LT(gentle, Drift(parent, options) / 5);
}

TEST(ScheduleTest, ASeasonedNetworkTrustsItsSearchesOverItsGames) {
  const Schedule young = Schedule::Endless(20'000'000, 20'000'000);
  const Schedule seasoned = Schedule::Endless(500'000'000, 20'000'000);
  EXPECT_LT(seasoned.lambda, young.lambda);
  EXPECT_LT(seasoned.result_weight, young.result_weight);
  EXPECT_TRUE(seasoned.calibrate && !young.calibrate);
}

TEST(ScheduleTest, GamesTakeThePlaceOfRehearsal) {
  const Schedule empty = Schedule::Endless(500'000'000, 2'000'000);
  const Schedule full = Schedule::Endless(500'000'000, 60'000'000);
  EXPECT_GT(empty.rehearsal, 0.4);
  EXPECT_EQ(full.rehearsal, 0);
  EXPECT_TRUE(full.calibrate && !empty.calibrate);
  EXPECT_GT(full.learning_rate, 2 * empty.learning_rate);
}

TEST(ScheduleTest, AnOldNetworkIsAveragedOverMoreOfItsPast) {
  const auto share = [](uint64_t experience) {
    return static_cast<double>(
               Schedule::Endless(experience, 60'000'000).averaged_examples) /
           static_cast<double>(experience);
  };
  EXPECT_DOUBLE_EQ(share(20'000'000), share(160'000'000));
  EXPECT_GT(share(320'000'000), 3 * share(160'000'000));
  EXPECT_LT(share(10'000'000'000), 1);
}

TEST(TrainerTest, CalibrationFollowsTheResultsAndLeavesTheFirstLayer) {
  std::vector<StoredGame> games = RandomGames(40, 60);
  for (StoredGame& game : games) {
    game.result = Result::kDraw;
    game.ending = data::ENDING_UNKNOWN;
  }
  TrainOptions options = TinyRun(ScratchPath("plain"));
  options.data = {ScratchFile("draws.pb", GameFileBytes(games))};
  const auto trained = [&] {
    return ReadNetwork(Train(options, GoOn).value().network_path).value();
  };
  const Network plain = trained();
  options.folder = ScratchPath("calibrated");
  options.schedule.calibrate = true;
  const Network calibrated = trained();
  EXPECT_EQ(calibrated.input_weights, plain.input_weights);
  const auto size_of_scores = [&](const Network& network) {
    int sum = 0;
    for (const StoredGame& game : games) {
      for (const StoredPly& ply : game.plies)
        sum += std::abs(ReferenceScore(network, ply.position.ToSetup()));
    }
    return sum;
  };
  EXPECT_LT(size_of_scores(calibrated), size_of_scores(plain));
}

TEST(TrainerTest, RehearsalHoldsANetworkToItsParent) {
  TrainOptions options = TinyRun(ScratchPath("free"));
  options.parent = RandomNetwork(options.architecture);
  options.schedule = {4, 0.002F, 0};
  const double free = Drift(*options.parent, options);
  options.folder = ScratchPath("held");
  options.schedule.rehearsal = 0.9;
  EXPECT_LT(Drift(*options.parent, options), free * 0.8);
}

TEST(TrainerTest, ALegPublishesTheMeanOfItsRecentWeights) {
  TrainOptions options = TinyRun(ScratchPath("short"));
  options.parent = RandomNetwork(options.architecture);
  options.schedule = {.epochs = 40, .learning_rate = 0.01F, .rehearsal = 0};
  options.continuation = {.positions = 0};
  const double young = Drift(*options.parent, options);
  options.folder = ScratchPath("long");
  options.continuation = {.positions = 20'000'000};
  EXPECT_LT(Drift(*options.parent, options), young / 2);
}

TEST(TrainerTest, MoreEpochsExtendAFinishedRunAndFewerAreRefused) {
  TrainOptions options = TinyRun("extended");
  const double finished = Train(options, GoOn).value().training_loss;
  options.schedule.epochs = 9;
  int epochs = 0;
  const auto count = [&](const std::string&) { ++epochs; };
  EXPECT_LT(Train(options, GoOn, count).value().training_loss, 0.8 * finished);
  EXPECT_EQ(epochs, 5);
  options.schedule.epochs = 6;
  EXPECT_TRUE(absl::IsFailedPrecondition(Train(options, GoOn).status()));
}

// The stored checkpoint is TinyRun's after two epochs.
TEST(TrainerTest, ResumesAVersion1Checkpoint) {
  TrainOptions options = TinyRun(ScratchPath("run"));
  options.centipawn_scale = 400;
  ASSERT_TRUE(CreateFolder(options.folder).ok());
  ASSERT_TRUE(
      WriteFile(options.folder + "/" + kCheckpointFileName,
                ReadFile("testdata/checkpoint-v1.ckpt", 1 << 20).value())
          .ok());
  int epochs = 0;
  const double resumed =
      Train(options, GoOn, [&](const std::string&) { ++epochs; })
          .value()
          .training_loss;
  EXPECT_EQ(epochs, 2);
  // A trainer that steps every row each time ends at this loss.
  EXPECT_NEAR(resumed, 0.000755, 0.0001);
}

TEST(CheckpointTest, Version1OpensWhole) {
  const std::string path = "testdata/checkpoint-v1.ckpt";
  nnue::Checkpoint file;
  ASSERT_TRUE((SealedFormat{"basil-checkpoint", 1}
                   .Open(ReadFile(path, 1 << 20).value(), file)
                   .ok()));
  TrainingState state = {
      {}, file.data_digest(), RealNetwork(TinyRun("").architecture)};
  ASSERT_TRUE(ResumeFromCheckpoint(path, state).ok());
  EXPECT_TRUE(BytesOf(state.network.weights) == file.weights());
  EXPECT_TRUE(BytesOf(state.optimizer.mean) == file.gradient_means());
  EXPECT_TRUE(BytesOf(state.optimizer.square) == file.gradient_squares());
  EXPECT_EQ(state.row_steps[0], file.steps());
  EXPECT_EQ(state.epochs(), 2);
}

TEST(TrainerTest, WarnsOfTooLittleDataUnlessThereIsATeacher) {
  TrainOptions options = TinyRun(ScratchPath("games"));
  std::string warnings;
  const auto warn = [&](const std::string& line) { warnings += line; };
  ASSERT_TRUE(Train(options, GoOn, nullptr, warn).ok());
  EXPECT_THAT(warnings, HasSubstr("349 positions are too few"));

  warnings.clear();
  options.folder = ScratchPath("teacher");
  options.teacher = LoadModel("pesto").value();
  ASSERT_TRUE(Train(options, GoOn, nullptr, warn).ok());
  EXPECT_EQ(warnings, "");
}

}  // namespace
}  // namespace basil
