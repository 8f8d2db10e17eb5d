#include "datagen/self_play/generate.h"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <string>
#include <vector>

#include "datagen/format/testing.h"
#include "engine/base/random.h"
#include "engine/io/appender.h"
#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "engine/tablebase/testing.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::HasSubstr;

DatagenOptions TinyRun(const std::string& name, uint64_t games = 8) {
  DatagenOptions options;
  options.folder = ScratchPath(name);
  options.model = *LoadModel("pesto");
  options.budget.games = games;
  options.seed = 1;
  options.plausible_plies = 0;
  options.double_chess960_share = 0;
  options.nodes = 60;
  options.hash_mb = 1;
  return options;
}

std::string BytesOf(const std::string& path) {
  return *ReadFile(path, 1 << 20);
}

// Returns the path of the shard.
std::string Generate(const DatagenOptions& options) {
  const absl::StatusOr<DatagenReport> report = GenerateGames(options);
  EXPECT_TRUE(report.ok() && report->finished) << report.status();
  return report->path;
}

std::string Refusal(const DatagenOptions& options) {
  return GenerateGames(options).status().ToString();
}

TEST(Datagen, GamesAreCompleteAndScoredForWhite) {
  const DatagenOptions options = TinyRun("run", 20);
  const std::vector<StoredGame> games = GamesIn(Generate(options));
  ASSERT_EQ(games.size(), 20);
  int adjudicated_wins = 0;
  for (const StoredGame& game : games) {
    EXPECT_THAT(game.start.game_ply(), testing::AnyOf(8, 9));
    EXPECT_LE(std::abs(*game.plies[0].white_score), options.max_opening_score);
    const std::optional<Outcome> outcome = game.FinalOutcome();
    const int last_score = *game.plies.back().white_score;
    if (outcome) {
      EXPECT_EQ(game.ending, StoredEnding(outcome->ending));
      EXPECT_EQ(game.result, outcome->result);
    } else if (game.ending == data::ADJUDICATED_WIN) {
      ++adjudicated_wins;
      EXPECT_GE(game.result == Result::kWhiteWins ? last_score : -last_score,
                options.adjudication.win_score);
    } else {
      EXPECT_EQ(game.ending, data::ADJUDICATED_DRAW);
      EXPECT_LE(std::abs(last_score), options.adjudication.draw_score);
    }
  }
  EXPECT_GT(adjudicated_wins, 0);
}

TEST(Datagen, ATablebaseEndsGamesAndIsPartOfTheRun) {
  const auto tables = std::make_shared<FakeTablebase>();
  tables->pieces = 31;
  tables->winner = kBlack;
  DatagenOptions options = TinyRun("run", 2);
  options.random_plies = 1;
  options.tablebase = tables;
  const std::vector<StoredGame> games = GamesIn(Generate(options));
  ASSERT_EQ(games.size(), 2);
  for (const StoredGame& game : games) {
    EXPECT_EQ(game.ending, data::TABLEBASE);
    EXPECT_EQ(game.result, Result::kBlackWins);
    EXPECT_EQ(Count(game.plies.back().position.occupied()), 32);
  }
  options.tablebase = nullptr;
  EXPECT_THAT(Refusal(options), HasSubstr("tablebase_pieces"));
}

TEST(Datagen, TheSeedMattersAndThreadsDoNot) {
  const std::string path = Generate(TinyRun("one"));
  DatagenOptions threaded = TinyRun("three");
  threaded.threads = 3;
  EXPECT_EQ(BytesOf(Generate(threaded)), BytesOf(path));
  DatagenOptions reseeded = TinyRun("reseeded");
  reseeded.seed = 2;
  EXPECT_FALSE(GamesIn(Generate(reseeded))[0] == GamesIn(path)[0]);
}

TEST(Datagen, ShardsAddUpToTheWholeRun) {
  DatagenOptions options = TinyRun("sharded");
  options.shard_count = 3;
  for (; options.shard_index < 3; ++options.shard_index) Generate(options);
  std::vector<StoredGame> games = GamesIn(options.folder);
  std::ranges::sort(games, {}, &StoredGame::number);
  EXPECT_TRUE(games == GamesIn(Generate(TinyRun("whole"))));
}

TEST(Datagen, ResumesFromACutAtAnyOffset) {
  const DatagenOptions options = TinyRun("run", 3);
  const std::string path = Generate(options);
  const std::string whole = BytesOf(path);
  Random random(1);
  for (const size_t size : {size_t{0}, size_t{5}, random.Below(whole.size()),
                            whole.size() - 1, whole.size()}) {
    ASSERT_TRUE(WriteFile(path, whole.substr(0, size)).ok());
    EXPECT_EQ(BytesOf(Generate(options)), whole) << size;
  }
}

TEST(Datagen, ResumesAfterAFullDisk) {
  const std::string whole = BytesOf(Generate(TinyRun("whole")));
  const DatagenOptions options = TinyRun("full");
  rlimit unlimited;
  getrlimit(RLIMIT_FSIZE, &unlimited);
  const rlimit limited = {whole.size() / 2, unlimited.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &limited);
  const std::string refusal = Refusal(options);
  setrlimit(RLIMIT_FSIZE, &unlimited);
  EXPECT_THAT(refusal, HasSubstr("File too large"));
  EXPECT_EQ(BytesOf(Generate(options)), whole);
}

TEST(Datagen, StopsWhenAskedAndExtends) {
  DatagenOptions options = TinyRun("stopped", 1'000'000);
  const absl::StatusOr<DatagenReport> report = GenerateGames(
      options, [](const DatagenReport& so_far) { return so_far.games() == 0; });
  EXPECT_FALSE(report->finished);
  const uint64_t games = report->games() + 2;
  options.budget.games = games;
  EXPECT_EQ(GenerateGames(options)->new_games, 2);
  EXPECT_EQ(BytesOf(report->path), BytesOf(Generate(TinyRun("whole", games))));
}

TEST(Datagen, PlaysAMissingGameAgain) {
  const DatagenOptions options = TinyRun("run", 3);
  const std::string path = Generate(options);
  const std::string second = RecordBytes(GamesIn(path)[1]);
  std::string bytes = BytesOf(path);
  bytes.erase(bytes.find(second), second.size());
  ASSERT_TRUE(WriteFile(path, bytes).ok());
  EXPECT_EQ(BytesOf(Generate(options)), bytes + second);
}

TEST(Datagen, EndsWithTheGameThatReachesABudgetOfPositions) {
  DatagenOptions options = TinyRun("run");
  options.budget = {.positions = 500};
  options.threads = 3;
  const absl::StatusOr<DatagenReport> report = GenerateGames(options);
  EXPECT_GE(report->positions, 500);
  EXPECT_LT(report->positions - GamesIn(report->path).back().plies.size(), 500);
  EXPECT_EQ(GenerateGames(options)->new_games, 0);
}

TEST(Datagen, EndsOnABudgetOfTime) {
  DatagenOptions options = TinyRun("run");
  options.budget = {.seconds = 0.05};
  EXPECT_TRUE(GenerateGames(options)->finished);
}

TEST(Datagen, DoubleChess960GivesEachSideARankOfItsOwn) {
  DatagenOptions options = TinyRun("run");
  options.plausible_plies = 10;
  options.random_plies = 0;
  options.double_chess960_share = 1;
  for (const StoredGame& game : GamesIn(Generate(options))) {
    const auto start = game.start.ToSetup();
    EXPECT_EQ(game.start.game_ply(), 0);
    EXPECT_EQ(start.castling_rooks, game.start.pieces(kRook));
    EXPECT_NE(start.board, FlipColors(start).board);
  }
  options.chess960_share = 0.1;
  EXPECT_THAT(Refusal(options), HasSubstr("the sum of"));
}

TEST(Datagen, AShareOfGamesStartFromEndings) {
  DatagenOptions options = TinyRun("run", 30);
  options.plausible_plies = 8;
  options.endings_share = 0.5;
  const auto endings = std::ranges::count_if(
      GamesIn(Generate(options)), [](const StoredGame& game) {
        return Count(game.start.occupied()) <= 24;
      });
  EXPECT_GT(endings, 7);
  EXPECT_LT(endings, 23);
  options.plausible_plies = 0;
  EXPECT_THAT(Refusal(options), HasSubstr("endings needs"));
}

TEST(Datagen, AShareOfGamesStopBeforeTheEndingWithoutAResult) {
  DatagenOptions options = TinyRun("run", 30);
  options.middlegames_share = 0.5;
  int stopped = 0;
  for (const StoredGame& game : GamesIn(Generate(options))) {
    if (game.result) continue;
    ++stopped;
    EXPECT_EQ(game.ending, data::ENDING_UNKNOWN);
    EXPECT_GT(Count(game.plies.back().position.occupied()), 16);
  }
  EXPECT_GT(stopped, 7);
  EXPECT_LT(stopped, 23);

  options.middlegames_share.reset();
  const DatagenReport resumed = GenerateGames(options).value();
  EXPECT_EQ(resumed.games(), 30);
  EXPECT_EQ(resumed.games_without_result, stopped);
}

TEST(Datagen, GamesThatStartInAnEndingAreNeverStoppedEarly) {
  DatagenOptions options = TinyRun("run", 4);
  options.book = {Fen("4k3/pppp4/8/8/8/8/PPPP4/4K3 w")};
  options.middlegames_share = 1;
  EXPECT_EQ(GenerateGames(options).value().finished_games(), 4);
}

TEST(Datagen, StartsFromTheBookOrFromChess960) {
  DatagenOptions options = TinyRun("run", 12);
  options.book = {GameOf("e4 c5").position()};
  options.random_plies = 0;
  options.chess960_share = 0.5;
  int from_book = 0;
  for (const StoredGame& game : GamesIn(Generate(options))) {
    from_book += game.start == options.book[0];
    EXPECT_TRUE(game.start == options.book[0] || game.start.game_ply() == 0);
  }
  EXPECT_GT(from_book, 1);
  EXPECT_LT(from_book, 11);
}

TEST(Datagen, PlausiblePliesFollowTheBookAndArePartOfTheRun) {
  DatagenOptions options = TinyRun("run");
  options.book = {GameOf("e4 c5").position()};
  options.plausible_plies = 10;
  options.random_plies = 2;
  const std::string path = Generate(options);
  ASSERT_EQ(GamesIn(path).size(), 8);
  for (const StoredGame& game : GamesIn(path))
    EXPECT_THAT(game.start.game_ply(), testing::AnyOf(14, 15));

  DatagenOptions threaded = options;
  threaded.folder = ScratchPath("threaded");
  threaded.threads = 3;
  EXPECT_EQ(BytesOf(Generate(threaded)), BytesOf(path));

  options.plausible_plies = 11;
  EXPECT_THAT(Refusal(options), HasSubstr("plausible_plies: 10 -> 11"));
}

TEST(Datagen, GivesUpOnALopsidedBook) {
  DatagenOptions options = TinyRun("run");
  options.book = {Fen("4k3/8/8/8/8/8/8/QQ2K3 w")};
  options.random_plies = 0;
  EXPECT_THAT(Refusal(options), HasSubstr("max_opening_score"));
}

TEST(Datagen, RefusesToMixRunsAndChangesNothing) {
  const DatagenOptions first = TinyRun("run", 1);
  const std::string path = Generate(first);
  const std::string bytes = BytesOf(path);
  const auto refusal = [&](auto change) {
    DatagenOptions options = first;
    options.budget.games = 2;
    change(options);
    return Refusal(options);
  };
  EXPECT_THAT(refusal([](auto& options) { options.nodes = 61; }),
              HasSubstr("nodes: 60 -> 61"));
  EXPECT_THAT(refusal([](auto& options) { options.seed = 0; }),
              HasSubstr("seed"));
  EXPECT_THAT(refusal([](auto& options) { options.shard_count = 2; }),
              HasSubstr("shard_count: 1 -> 2"));
  EXPECT_THAT(
      refusal([](auto& options) { options.book = {Position::Start()}; }),
      HasSubstr("book_checksum"));
  const absl::StatusOr<Appender> other_process = Appender::Open(path);
  EXPECT_THAT(refusal([](auto&) {}), HasSubstr("another process"));
  EXPECT_EQ(BytesOf(path), bytes);
}

TEST(Datagen, LeavesADamagedShardAlone) {
  const DatagenOptions options = TinyRun("run", 2);
  const std::string path = Generate(options);
  std::string bytes = BytesOf(path);
  bytes[bytes.size() - 20] ^= 1;
  ASSERT_TRUE(WriteFile(path, bytes).ok());
  EXPECT_THAT(Refusal(options), HasSubstr("damaged record"));
  EXPECT_EQ(BytesOf(path), bytes);
}

TEST(Datagen, RefusesImpossibleOptions) {
  DatagenOptions options = TinyRun("run");
  options.shard_index = 1;
  EXPECT_THAT(Refusal(options), HasSubstr("index must be from 0 to 0, not 1"));
  options.shard_index = 0;
  options.random_plies = 0;
  EXPECT_THAT(Refusal(options), HasSubstr("every game would be the same"));
  options.plausible_plies = 1;
  options.engine = OutsideEngine();
  EXPECT_THAT(Refusal(options), HasSubstr("needs Basil's evaluator"));
}

}  // namespace
}  // namespace basil
