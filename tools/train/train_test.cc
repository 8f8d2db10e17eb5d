#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "datagen/format/testing.h"
#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "eval/models/models.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/sealed_message.h"
#include "eval/nnue/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/train/bullet.h"
#include "tools/train/checkpoint.h"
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

TEST(BackpropTest, MatchesFiniteDifferences) {
  Architecture shape = SmallArchitecture();
  shape.width = 96;  // A whole tile and a remainder.
  RealNetwork network = RandomStart(shape, 1);
  // So that some neurons reach the ceiling.
  for (size_t i = 0; i < network.OutputRow(0); ++i) network.weights[i] *= 4;
  const std::vector<Example> examples = RandomExamples(150);
  RealNetwork gradient(shape);
  Backpropagate(network, examples, {}, &gradient);

  double error = 0;
  double size = 0;
  for (size_t i = 0; i < network.weights.size();
       i += i < network.OutputRow(0) ? 101 : 1) {
    constexpr float kStep = 2e-3F;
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

TEST(RealNetworkTest, KingBucketsCannotBeJoined) {
  Architecture joined = SmallArchitecture();
  const Network parent = RandomNetwork(joined);
  EXPECT_TRUE(StartFrom(parent, joined, 400, 1).ok());
  joined.king_buckets = {};
  EXPECT_FALSE(StartFrom(parent, joined, 400, 1).ok());
}

TEST(ExamplesTest, StreamingYieldsTheSamePositionsAsMemory) {
  const std::string path =
      ScratchFile("games.pb", GameFileBytes(RandomGames(100, 80)));
  const auto epoch = [&](size_t memory_bytes, uint64_t seed) {
    std::vector<std::pair<Bitboard, int>> seen;
    const absl::Status status =
        Examples::Read({path}, 0.2, memory_bytes, GoOn)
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

TrainOptions TinyRun(const std::string& folder) {
  return {.folder = folder,
          .data = {"testdata/games-v1.pb"},
          .architecture = {.width = 32, .output_buckets = 1},
          .epochs = 4,
          .batch_size = 16,
          .learning_rate = 0.01F,
          .held_out_share = 0,
          .threads = 2};
}

TEST(TrainerTest, LearnsAndResumesToTheSameNetwork) {
  TrainOptions idle = TinyRun(ScratchPath("idle"));
  idle.learning_rate = 0;
  const TrainReport whole = Train(TinyRun(ScratchPath("whole")), GoOn).value();
  EXPECT_LT(whole.training_loss, Train(idle, GoOn).value().training_loss / 2);

  TrainOptions options = TinyRun(ScratchPath("broken"));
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
              HasSubstr("other settings"));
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

// The stored checkpoint is TinyRun's after two epochs.
TEST(TrainerTest, ResumesAVersion1Checkpoint) {
  TrainOptions options = TinyRun(ScratchPath("run"));
  options.target.centipawn_scale = 400;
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
  options.folder = ScratchPath("whole");
  EXPECT_NEAR(resumed, Train(options, GoOn).value().training_loss,
              resumed / 100);
}

// Scored here by bullet's published formula, straight from its array.
TEST(BulletTest, AConvertedNetworkScoresAsTheOriginal) {
  constexpr int kWidth = 16;
  Random random(1);
  std::vector<int16_t> values(771 * kWidth + 1);
  for (int16_t& value : values)
    value = static_cast<int16_t>(random.Below(121) - 60);
  std::string bytes(BytesOf(values));
  while (bytes.size() % 64 != 0) bytes += "bullet"[bytes.size() % 6];
  const Network network = ConvertBulletNetwork(bytes).value();

  for (const Position& position : RandomPositions(200)) {
    int sum = 0;
    for (int i = 0; i < 2 * kWidth; ++i) {
      const Color side = i < kWidth ? position.turn() : ~position.turn();
      int neuron = values[768 * kWidth + i % kWidth];
      for (const Square square : Squares(position.occupied())) {
        const Piece piece = position.at(square);
        const int feature = (ColorOf(piece) == side ? 0 : 384) +
                            64 * TypeOf(piece) + Relative(side, square);
        neuron += values[feature * kWidth + i % kWidth];
      }
      neuron = std::clamp(neuron, 0, 255);
      sum += neuron * neuron * values[769 * kWidth + i];
    }
    ASSERT_EQ(ReferenceScore(network, position.ToSetup()),
              (sum / 255 + values.back()) * 400 / (255 * 64));
  }
  EXPECT_FALSE(ConvertBulletNetwork(bytes.substr(64)).ok());
}

}  // namespace
}  // namespace basil
