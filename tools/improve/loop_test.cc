#include "tools/improve/loop.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <string>
#include <vector>

#include "datagen/format/reader.h"
#include "engine/arena/duel.h"
#include "engine/io/testing.h"
#include "eval/models/models.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/improve/judge.h"
#include "tools/improve/page.h"
#include "tools/improve/testing.h"
#include "tools/train/checkpoint.pb.h"

namespace basil {
namespace {

using improve::Round;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// Random weights, which say that they have learnt nothing yet.
std::string Novice() {
  Network network = RandomNetwork({.width = 32});
  network.provenance.positions = 0;
  return ScratchFile("novice.nnue", SerializeNetwork(network));
}

std::string FileIn(const ImproveOptions& options, const std::string& name) {
  return ReadFile(options.folder + "/" + name, 1 << 24).value_or("missing");
}

TEST(ImproveTest, AWeakCandidateIsRejectedWhateverTheInterruptions) {
  const ImproveOptions whole = TinyRun("whole", "handcrafted");
  const Round expected =
      Improve(whole, {Never, Ignore, Ignore}).value().rounds(0);
  EXPECT_EQ(expected.stage(), Round::REJECTED);
  EXPECT_EQ(FileIn(whole, "champion.nnue"), "missing");
  EXPECT_THAT(
      FileIn(whole, "round-001/imitation/network.nnue"),
      HasSubstr("teacher=" + LoadModel("handcrafted").value()->fingerprint()));
  EXPECT_THAT(FileIn(whole, "index.html"), HasSubstr("<td>rejected"));

  const ImproveOptions broken = TinyRun("broken", "handcrafted");
  Round round;
  int runs = 0;
  for (int patience = 2; round.stage() < Round::REJECTED;
       patience *= 2, ++runs) {
    std::atomic<int> calls = 0;
    round =
        Improve(broken, {[&] { return ++calls > patience; }, Ignore, Ignore})
            .value()
            .rounds(0);
  }
  EXPECT_GT(runs, 3);
  EXPECT_EQ(FileIn(broken, "round-001/network.nnue"),
            FileIn(whole, "round-001/network.nnue"));
  // Games on equal time do not repeat exactly.
  EXPECT_TRUE(round.equal_time());
  EXPECT_EQ(CountPairs(PairsOf(round)), CountPairs(PairsOf(expected)));
}

TEST(ImproveTest, AWinnerIsPromotedAndPlaysTheNextRound) {
  // Games by a real evaluation teach enough to beat random weights.
  ImproveOptions teacher = TinyRun("teacher", "pesto");
  teacher.positions = 40'000;
  teacher.matches.duel_games = 2;
  ASSERT_TRUE(Improve(teacher, {Never, Ignore, Ignore}).ok());

  ImproveOptions options = TinyRun("pupil", Novice());
  options.extra_data = {teacher.folder};
  options.matches.duel_games = 400;
  options.window = 20'000;
  options.training.schedule.epochs = 8;
  options.training.weight_decay = 0.5F;  // Wears the random weights away.
  options.training.schedule.learning_rate = 0.01F;
  options.training.schedule.rehearsal = 0;
  ASSERT_EQ(Improve(options, {Never, Ignore, Ignore}).value().rounds(0).stage(),
            Round::PROMOTED);
  EXPECT_EQ(FileIn(options, "champion.nnue"),
            FileIn(options, "round-001/network.nnue"));
  const std::string champion =
      LoadModel(options.folder + "/champion.nnue").value()->fingerprint();

  options.max_rounds = 2;
  EXPECT_EQ(Improve(options, {Never, Ignore, Ignore}).value().rounds_size(), 2);
  EXPECT_THAT(FileIn(options, "round-002/network.nnue"),
              HasSubstr("parent=" + champion));
}

TEST(ImproveTest, TheWindowMovesAndEachNetworkPlaysTheNextRound) {
  ImproveOptions options = TinyRun("run", "testdata/network-v1.nnue");
  options.max_rounds = 5;
  options.duel_every = 3;
  options.matches.duel_games = 2;
  options.window = 4000;
  Finish(options);
  const improve::History history = HistoryOf(options);
  for (int i = 0; i < 5; ++i) {
    const Round& round = history.rounds(i);
    EXPECT_EQ(round.stage(), i % 2 == 0 ? Round::REJECTED : Round::TRAINED);
    EXPECT_EQ(CountPairs(RatingPairsOf(round)), i % 2 == 0 ? 2 : 0);
    EXPECT_FALSE(round.equal_time());
    if (i == 0) continue;
    EXPECT_LT(round.training_positions(),
              round.new_positions() + history.rounds(i - 1).new_positions());
    const std::string player =
        Fingerprint(ReadNetwork(options.folder + "/round-00" +
                                std::to_string(i) + "/network.nnue")
                        .value());
    EXPECT_THAT(FileIn(options, "round-00" + std::to_string(i + 1) +
                                    "/games/games-00000-of-00001.pb"),
                HasSubstr(player));
  }
  EXPECT_EQ(FileIn(options, "latest.nnue"),
            FileIn(options, "round-005/network.nnue"));
  EXPECT_THAT(FileIn(options, "index.html"),
              HasSubstr("h8h-4V"));  // An error bar.
}

Network LatestOf(const ImproveOptions& options) {
  return ReadNetwork(options.folder + "/latest.nnue").value();
}

TEST(ImproveTest, TheOptimiserGoesOnFromRoundToRoundAndThroughAStop) {
  const auto run = [](const std::string& name, std::vector<int> stops) {
    ImproveOptions options = TinyRun(name, Novice());
    options.matches = {.rating_games = 0, .duel_games = 2, .nodes = 50};
    options.training.schedule.epochs = 1;
    for (const int rounds : stops) {
      options.max_rounds = rounds;
      Finish(options);
    }
    return options;
  };
  const ImproveOptions options = run("whole", {3});
  EXPECT_TRUE(LatestOf(options) == LatestOf(run("broken", {1, 2, 3})));

  int64_t steps = 0;
  uint64_t played = 0;
  const improve::History history = HistoryOf(options);
  for (const Round& round : history.rounds()) {
    steps += round.training_positions() / options.training.batch_size;
    played += round.new_positions();
  }
  nnue::Checkpoint checkpoint;
  ASSERT_TRUE(
      checkpoint.ParseFromString(FileIn(options, "round-003/checkpoint.ckpt")));
  EXPECT_GE(checkpoint.steps(), steps);
  EXPECT_EQ(LatestOf(options).provenance.positions, played);
  EXPECT_EQ(FileIn(options, "round-002/checkpoint.ckpt"), "missing");
}

TEST(ImproveTest, ChartsAScreenAndNeverLearnsFromIt) {
  const ImproveOptions plain = TinyRun("plain", Novice());
  Finish(plain);
  ImproveOptions options = TinyRun("screened", Novice());
  options.extra_data = {"testdata/games-v1.pb"};
  options.training.screen = std::make_shared<Screen>(
      Screen::Read("./testdata/games-v1.pb", "").value());
  Finish(options);
  EXPECT_TRUE(LatestOf(options) == LatestOf(plain));
  EXPECT_EQ(HistoryOf(options).rounds(0).screen_error(),
            options.training.screen->Error(LatestOf(options)));
  EXPECT_THAT(FileIn(options, "index.html"), HasSubstr("mean squared error"));
}

TEST(ImproveTest, OnlyADiskLimitDeletesAndItSaysSo) {
  ImproveOptions options = TinyRun("run", "testdata/network-v1.nnue");
  options.matches.duel_games = 2;
  options.max_rounds = 2;
  options.window = 100;
  const std::string games = "round-001/games/games-00000-of-00001.pb";
  EXPECT_THAT(Finish(options), Not(testing::Contains(HasSubstr("deleted"))));
  EXPECT_NE(FileIn(options, games), "missing");

  ASSERT_TRUE(CreateFolder(options.folder + "/round-001/try").ok());
  ASSERT_TRUE(
      WriteFile(options.folder + "/round-001/try/network.nnue", "mine").ok());
  options.opponent = options.folder + "/round-002/network.nnue";
  options.disk_bytes = 1;
  options.max_rounds = 4;
  options.window = 1'000'000;
  EXPECT_THAT(Finish(options),
              testing::Contains(HasSubstr("deleted round 1's games")));
  EXPECT_EQ(FileIn(options, games), "missing");
  EXPECT_EQ(FileIn(options, "round-001/try/network.nnue"), "mine");
  EXPECT_NE(FileIn(options, "round-002/network.nnue"), "missing");
  EXPECT_EQ(HistoryOf(options).rounds(2).stage(), Round::REJECTED);
  EXPECT_NE(FileIn(options, "round-004/network.nnue"), "missing");
}

TEST(ImproveTest, GrowsATrainedNetworkAndJudgesItOnEqualTime) {
  ImproveOptions options = TinyRun("run", "testdata/network-v1.nnue");
  options.shape = {.width = 64,
                   .king_buckets = SmallArchitecture().king_buckets,
                   .hidden_widths = {{16}},
                   .hidden_inputs = HiddenInputs::kRelations};
  Finish(options);
  EXPECT_EQ(ReadNetwork(options.folder + "/latest.nnue").value().architecture,
            options.shape.AppliedTo({}));
  EXPECT_TRUE(HistoryOf(options).rounds(0).equal_time());

  options.shape = {.hidden_inputs = HiddenInputs::kNeurons};
  options.max_rounds = 2;
  EXPECT_THAT(Improve(options, {Never, Ignore, Ignore}).status().ToString(),
              HasSubstr("can only grow"));
  EXPECT_FALSE(std::filesystem::exists(options.folder + "/round-002"));
}

TEST(ImproveTest, TheDefaultShapeGrowsOnceItHasSeenEnough) {
  const auto shape_after = [](const char* name, uint64_t positions) {
    Network network(DefaultArchitecture());
    network.provenance.positions = positions;
    ImproveOptions options = TinyRun(
        name,
        ScratchFile(absl::StrCat(name, ".nnue"), SerializeNetwork(network)));
    options.matches = {.rating_games = 0, .duel_games = 2, .nodes = 50};
    Finish(options);
    return ReadNetwork(options.folder + "/latest.nnue").value().architecture;
  };
  EXPECT_EQ(shape_after("young", 10'000'000), DefaultArchitecture());
  EXPECT_EQ(shape_after("old", 200'000'000), GrownArchitecture());
}

TEST(ImproveTest, AnotherStartIsReported) {
  ImproveOptions options = TinyRun("run", "pesto");
  options.max_rounds = 0;
  EXPECT_THAT(Finish(options), IsEmpty());
  EXPECT_THAT(Finish(options), IsEmpty());
  options.start = "nnue";
  EXPECT_THAT(Finish(options),
              ElementsAre(HasSubstr("--start=nnue is not what")));
  options.start = "";
  EXPECT_THAT(Finish(options), IsEmpty());
}

TEST(ImproveTest, ARoundGoesOnWithOtherSettings) {
  ImproveOptions options = TinyRun("run", "testdata/network-v1.nnue");
  options.positions = 20'000;
  const auto stop_at = [&](const std::string& text) {
    std::atomic<bool> seen = false;
    const auto watch = [&](const std::string& line) {
      seen = seen || line.find(text) != line.npos;
    };
    ASSERT_EQ(
        Improve(options, {[&] { return seen.load(); }, watch, Ignore}).status(),
        absl::OkStatus());
  };
  stop_at("left");
  options.games.nodes = 20;
  stop_at("epoch 2");
  options.training.schedule.learning_rate = 0.002F;
  EXPECT_THAT(Finish(options), testing::Contains(HasSubstr("trains afresh")));
  EXPECT_NE(FileIn(options, "round-001/games-2/games-00000-of-00001.pb"),
            "missing");
  EXPECT_NEAR(HistoryOf(options).rounds(0).new_positions(), 20'000, 1000);
}

TEST(ImproveTest, AFolderOfTheFirstReleaseGoesOn) {
  ImproveOptions options = TinyRun("run", "");
  std::filesystem::create_directories(options.folder + "/round-001/games");
  for (const auto& [from, to] :
       {std::pair("history-v1.bin", "history.bin"),
        {"network-v1.nnue", "round-001/network.nnue"},
        {"games-v1.pb", "round-001/games/games-00000-of-00001.pb"}}) {
    std::filesystem::copy_file(std::string("testdata/") + from,
                               options.folder + "/" + to);
  }
  options.max_rounds = 2;
  Finish(options);
  EXPECT_EQ(HistoryOf(options).rounds(1).stage(), Round::REJECTED);
  EXPECT_THAT(
      FileIn(options, "round-002/network.nnue"),
      HasSubstr("parent=" +
                Fingerprint(ReadNetwork("testdata/network-v1.nnue").value())));
}

TEST(ImproveTest, MissingDataIsFoundBeforeAnyGameIsPlayed) {
  ImproveOptions options = TinyRun("run", "pesto");
  options.extra_data = {"mistyped"};
  EXPECT_THAT(Improve(options, {Never, Ignore, Ignore}).status().ToString(),
              HasSubstr("mistyped"));
  EXPECT_EQ(FileIn(options, "history.bin"), "missing");
}

TEST(ImproveTest, AVersion1HistoryOpens) {
  const ImproveOptions options = TinyRun("run", "pesto");
  ASSERT_TRUE(CreateFolder(options.folder).ok());
  ASSERT_TRUE(WriteFile(options.folder + "/history.bin",
                        ReadFile("testdata/history-v1.bin", 1000).value())
                  .ok());
  const improve::History history =
      Improve(options, {Never, Ignore, Ignore}).value();
  EXPECT_EQ(history.start(), "handcrafted");
  EXPECT_EQ(history.rounds(0).stage(), Round::REJECTED);
  EXPECT_EQ(history.rounds(0).pairs_size(), 5);
}

}  // namespace
}  // namespace basil
