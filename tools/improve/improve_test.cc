#include <atomic>
#include <string>

#include "engine/io/testing.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/duel/duel.h"
#include "tools/improve/loop.h"

namespace basil {
namespace {

using improve::Round;
using testing::HasSubstr;

bool Never() { return false; }
void Ignore(const std::string&) {}

ImproveOptions TinyRun(const std::string& name, const std::string& start) {
  ImproveOptions options = {.folder = ScratchPath(name),
                            .start = start,
                            .max_rounds = 1,
                            .threads = 2,
                            .positions = 2000,
                            .nodes = 50,
                            .imitation_epochs = 1,
                            .duel_games = 20,
                            .duel_nodes = 50};
  options.training.architecture.width = 32;
  options.training.epochs = 2;
  options.training.batch_size = 64;
  return options;
}

std::string FileIn(const ImproveOptions& options, const std::string& name) {
  return ReadFile(options.folder + "/" + name, 1 << 24).value_or("missing");
}

TEST(DuelTest, AModelDrawsEveryPairWithItself) {
  const auto pesto = LoadModel("pesto").value();
  const Duel duel = {{pesto, pesto}, {.soft_nodes = 100}, 1, 2};
  EXPECT_EQ(duel.PlayPairs(0, 3, Never), (Pentanomial{0, 0, 3, 0, 0}));
}

TEST(ImproveTest, AWeakCandidateIsRejectedWhateverTheInterruptions) {
  const ImproveOptions whole = TinyRun("whole", "handcrafted");
  const Round expected =
      Improve(whole, {Never, Ignore, Ignore}).value().rounds(0);
  EXPECT_EQ(expected.stage(), Round::REJECTED);
  EXPECT_EQ(FileIn(whole, "champion.nnue"), "missing");
  EXPECT_THAT(FileIn(whole, "round-001/imitation/network.nnue"),
              HasSubstr("imitate=handcrafted"));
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
  EXPECT_THAT(round.pairs(), testing::ElementsAreArray(expected.pairs()));
}

TEST(ImproveTest, AWinnerIsPromotedAndPlaysTheNextRound) {
  // Games by a real evaluation teach enough to beat random weights.
  ImproveOptions teacher = TinyRun("teacher", "pesto");
  teacher.positions = 20'000;
  teacher.duel_games = 2;
  ASSERT_TRUE(Improve(teacher, {Never, Ignore, Ignore}).ok());

  ImproveOptions options = TinyRun("pupil", "testdata/network-v1.nnue");
  options.extra_data = {teacher.folder};
  options.duel_games = 60;
  options.training.epochs = 8;
  options.training.weight_decay = 0.5F;  // Wears the random weights away.
  options.training.learning_rate = 0.01F;
  ASSERT_EQ(Improve(options, {Never, Ignore, Ignore}).value().rounds(0).stage(),
            Round::PROMOTED);
  EXPECT_EQ(FileIn(options, "champion.nnue"),
            FileIn(options, "round-001/network.nnue"));
  const std::string champion =
      LoadModel(options.folder + "/champion.nnue").value()->fingerprint();

  options.max_rounds = 2;
  EXPECT_EQ(Improve(options, {Never, Ignore, Ignore}).value().rounds_size(), 2);
  EXPECT_THAT(FileIn(options, "round-002/network.nnue"),
              HasSubstr("start=" + champion));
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
