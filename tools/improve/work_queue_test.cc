#include "tools/improve/work_queue.h"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "datagen/format/testing.h"
#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/improve/testing.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Plays a single batch.
std::string WorkOnce(const std::string& folder) {
  std::string said;
  const absl::Status status = PlayForLearner(
      {.run_folder = folder, .batch_seconds = 0.2, .patience_seconds = 0},
      [&] { return !said.empty(); },
      [&](const std::string& line) { said += line; });
  return said + std::string(status.message());
}

TEST(WorkersTest, PlayWithTheLearnersNetworkAndFillItsNextRound) {
  ImproveOptions options = TinyRun("run", "testdata/network-v1.nnue");
  EXPECT_THAT(WorkOnce(options.folder), HasSubstr("no learner"));
  options.matches.duel_games = 2;
  Finish(options);
  const std::string said = WorkOnce(options.folder);
  EXPECT_THAT(said, HasSubstr("handed in"));

  // One worker died long ago in the middle of a record, and one file is
  // damaged.
  const std::string games = ReadFile("testdata/games-v1.pb", 1 << 20).value();
  const std::string dead = options.folder + "/workers/000000000000dead";
  ASSERT_TRUE(CreateFolder(dead).ok());
  const std::string left = dead + "/games-00000-of-00001.pb";
  ASSERT_TRUE(WriteFile(left, games.substr(0, games.size() - 9)).ok());
  std::filesystem::last_write_time(
      left, std::filesystem::last_write_time(left) - std::chrono::hours(2));
  ASSERT_TRUE(
      WriteFile(options.folder + "/workers/0000000000000bad.pb", "x" + games)
          .ok());
  const std::string mine = options.folder + "/workers/mine.pb";
  ASSERT_TRUE(WriteFile(mine, games).ok());

  options.max_rounds = 3;
  options.positions = 100;
  EXPECT_THAT(Finish(options), testing::Contains(HasSubstr("set aside")));
  EXPECT_TRUE(std::filesystem::exists(options.folder + "/round-002/workers"));
  EXPECT_THAT(ListFiles({options.folder + "/workers"}).value(),
              ElementsAre(mine));
  EXPECT_FALSE(std::filesystem::exists(dead));
  EXPECT_GE(HistoryOf(options).rounds(1).new_positions(),
            std::stoi(said.substr(std::strlen("handed in "))));
}

TEST(WorkersTest, PlayFromTheLearnersBookAndFromDoubleChess960) {
  ImproveOptions options = TinyRun("run", "pesto");
  options.games.book = {Fen("4k3/pppp4/8/8/8/8/PPPP4/4K3 w")};
  options.games.double_chess960_share = 0.5;
  options.positions = 4000;
  Finish(options);
  for (int batches = 0; batches < 3; ++batches) WorkOnce(options.folder);
  for (const char* games : {"/round-001", "/workers"}) {
    std::set<bool> from_book;
    for (const StoredGame& game : GamesIn(options.folder + games))
      from_book.insert(Count(game.start.occupied()) <= 10);
    EXPECT_THAT(from_book, ElementsAre(false, true)) << games;
  }
}

TEST(WorkersTest, StopMostGamesEarlyOnceTheNetworkIsSeasoned) {
  for (const uint64_t positions : {10'000'000, 200'000'000}) {
    Network network = RandomNetwork({.width = 32});
    network.provenance.positions = positions;
    const ImproveOptions options =
        TinyRun(absl::StrCat(positions),
                ScratchFile("start.nnue", SerializeNetwork(network)));
    Finish(options);
    WorkOnce(options.folder);
    for (const char* folder : {"/round-001", "/workers"}) {
      EXPECT_EQ(std::ranges::any_of(
                    GamesIn(options.folder + folder),
                    [](const StoredGame& game) { return !game.result; }),
                positions > kSeasonedPositions)
          << folder;
    }
  }
}

TEST(WorkersTest, KeepTheirNetworkIfTheNewOneIsGoneAndLeaveWithTheLearner) {
  const std::string folder = ScratchPath("run");
  const WorkQueue desk(folder);
  ASSERT_TRUE(desk.Open({}, {}).ok());
  ASSERT_TRUE(WriteFile(folder + "/workers/job.json", "my notes").ok());
  EXPECT_FALSE(desk.Open({}, {}).ok());
  ASSERT_TRUE(desk.Post("pesto", {.nodes = 20}).ok());
  std::vector<std::string> said;
  const auto notice = [&](const std::string& line) {
    said.push_back(line);
    if (said.size() == 1) {
      EXPECT_TRUE(desk.Post("gone.nnue", {.nodes = 20}).ok());
    } else {
      desk.Close();
    }
  };
  EXPECT_TRUE(PlayForLearner({folder, 1, 0.1}, Never, notice).ok());
  EXPECT_THAT(said, ElementsAre(HasSubstr("pesto"), HasSubstr("keeping"),
                                HasSubstr("pesto")));
}

}  // namespace
}  // namespace basil
