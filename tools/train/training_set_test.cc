#include "tools/train/training_set.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "datagen/format/testing.h"
#include "engine/io/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/train/screen.h"
#include "tools/train/testing.h"

namespace basil {
namespace {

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
  // Without the result they are 5/8 and 3/4.
  game.result.reset();
  EXPECT_THAT(
      (Target{.centipawn_scale = 1000, .lambda = 0.5}.WhiteScores(game)),
      testing::ElementsAre(511, 0, 1099));
}

TEST(TrainingSetTest, AGameWithoutAResultTeachesItsScoresAlone) {
  const StoredGame game = {.plies = {{Position::Start(), Move(kE2, kE3), 220}}};
  const auto examples = TrainingSet::Read(
      {ScratchFile("games.pb", GameFileBytes({game}))}, 0, 1 << 24, GoOn);
  std::vector<float> targets;
  ASSERT_TRUE(
      examples
          ->ForEachBatch(1, 1,
                         [&](std::span<const Example> batch) {
                           targets.push_back(
                               Target{.result_weight = 1}.For(batch[0]));
                           return absl::OkStatus();
                         })
          .ok());
  EXPECT_THAT(targets, testing::ElementsAre(testing::FloatNear(0.75, 0.001)));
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

}  // namespace
}  // namespace basil
