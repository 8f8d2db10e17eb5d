#include "tools/train/trainer.h"

#include <algorithm>
#include <cmath>
#include <memory>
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
#include "tools/train/checkpoint.h"
#include "tools/train/checkpoint.pb.h"
#include "tools/train/testing.h"

namespace basil {
namespace {

using testing::HasSubstr;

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

TEST(TrainerTest, ALegGoesOnlyPartOfTheWayToItsOwnCalibration) {
  TrainOptions options = TinyRun(ScratchPath("alone"));
  options.data = {ScratchFile("games.pb", GameFileBytes(RandomGames(40, 60)))};
  options.architecture.hidden_widths = {16};
  options.architecture.hidden_inputs = HiddenInputs::kRelations;
  options.parent = RandomNetwork(options.architecture);
  options.schedule = {
      .epochs = 1, .learning_rate = 0, .rehearsal = 0, .calibrate = true};
  const double alone = Drift(*options.parent, options);
  options.folder = ScratchPath("leg");
  options.continuation = {.positions = 0};
  const double leg = Drift(*options.parent, options);
  EXPECT_GT(leg, alone / 8);
  EXPECT_LT(leg, alone / 2);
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
