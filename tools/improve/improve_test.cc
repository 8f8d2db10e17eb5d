#include <algorithm>
#include <atomic>
#include <cstring>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "datagen/format/reader.h"
#include "engine/arena/duel.h"
#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "eval/models/models.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/nnue.h"
#include "eval/nnue/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/improve/judge.h"
#include "tools/improve/loop.h"
#include "tools/improve/page.h"
#include "tools/improve/work_queue.h"
#include "tools/train/checkpoint.pb.h"
#include "tools/train/real_network.h"

namespace basil {
namespace {

using improve::Round;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

bool Never() { return false; }
void Ignore(const std::string&) {}

ImproveOptions TinyRun(const std::string& name, const std::string& start) {
  ImproveOptions options = {
      .folder = ScratchPath(name),
      .start = start,
      .max_rounds = 1,
      .threads = 2,
      .seed = 1,
      .positions = 2000,
      // The networks of these tests find hardly any opening level.
      .games = {.nodes = 50, .max_opening_score = 10'000},
      .imitation_epochs = 1,
      .matches = {.rating_games = 4, .duel_games = 20, .nodes = 50}};
  options.training.architecture.width = 32;
  options.training.schedule.epochs = 2;
  options.training.batch_size = 64;
  return options;
}

// Random weights, which say that they have learnt nothing yet.
std::string Novice() {
  Network network = RandomNetwork({.width = 32});
  network.provenance.positions = 0;
  return ScratchFile("novice.nnue", SerializeNetwork(network));
}

std::string FileIn(const ImproveOptions& options, const std::string& name) {
  return ReadFile(options.folder + "/" + name, 1 << 24).value_or("missing");
}

// Returns the notices.
std::vector<std::string> Finish(const ImproveOptions& options) {
  std::vector<std::string> notices;
  const auto history = Improve(
      options, {Never, Ignore, Ignore,
                [&](const std::string& line) { notices.push_back(line); }});
  EXPECT_TRUE(history.ok()) << history.status();
  return notices;
}

improve::History HistoryOf(ImproveOptions options) {
  options.start = "";
  return Improve(options, {[] { return true; }, Ignore, Ignore}).value();
}

// The share of duels that promote a candidate whose pairs fall with these odds.
double PromotedShare(const std::array<double, 5>& odds, int max_games) {
  constexpr int kDuels = 4000;
  Random random(1);
  int promoted = 0;
  for (int duel = 0; duel < kDuels; ++duel) {
    Pentanomial pairs = {};
    DuelVerdict verdict;
    while ((verdict = JudgeDuel(pairs, max_games)) == DuelVerdict::kPlayOn) {
      // As one thread plays them.
      for (int pair = 0; pair < 10; ++pair) {
        int half_points = 0;
        for (double left = random.Unit();
             half_points < 4 && (left -= odds[half_points]) > 0;)
          ++half_points;
        ++pairs[half_points];
      }
    }
    promoted += verdict == DuelVerdict::kPromote;
  }
  return 1.0 * promoted / kDuels;
}

TEST(PromotionTest, AnEqualCandidateWinsLessThanOneDuelInTwenty) {
  for (const int games : {100, 1000, 100'000}) {
    const double decisive = PromotedShare({0.13, 0.2, 0.34, 0.2, 0.13}, games);
    const double drawish = PromotedShare({0.02, 0.2, 0.56, 0.2, 0.02}, games);
    std::cout << games << " games: " << decisive << " and " << drawish << "\n";
    EXPECT_LT(decisive, 0.05);
    EXPECT_LT(drawish, 0.05);
  }
}

TEST(PromotionTest, ACandidate30EloStrongerUsuallyWins) {
  EXPECT_GT(PromotedShare({0.1, 0.1735, 0.34, 0.2265, 0.16}, 1000), 0.75);
}

TEST(DuelTest, OnEqualTimeTheSlowerOfTwoEqualModelsLoses) {
  const auto built_in = LoadModel("nnue").value();
  const Network& small = *NetworkOf(*built_in);
  Architecture wide = small.architecture;
  wide.width = 4096;
  wide.hidden_inputs = HiddenInputs::kBoth;
  wide.hidden_widths.assign(std::max<size_t>(wide.hidden_widths.size(), 1),
                            Architecture::kMaxHiddenWidth);
  const auto grown =
      Quantize(StartFrom(small, wide, small.centipawn_scale, 1).value(),
               small.centipawn_scale);
  const Duel duel = {.models = {std::make_shared<NnueModel>(grown), built_in},
                     .limits = {.soft_nodes = 1000},
                     .seed = 1,
                     .threads = 2,
                     .equal_time = true};
  EXPECT_LT(CautiousElo(*duel.PlayPairs(0, 10, Never)).high, 0);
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

std::vector<StoredGame> GamesIn(const std::string& path) {
  std::vector<StoredGame> games;
  EXPECT_TRUE(ReadGames({path}, {.on_game =
                                     [&](const StoredGame& game, auto&) {
                                       games.push_back(game);
                                       return absl::OkStatus();
                                     }})
                  .ok());
  return games;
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

TEST(ImproveTest, MatchesOfNoGivenLengthKeepToTheirTime) {
  improve::History history;
  history.set_seconds(1030);
  history.set_match_seconds(30);
  EXPECT_EQ(MatchSecondsLeft(history), 70);

  const auto pesto = LoadModel("pesto").value();
  Judge judge = {pesto, pesto, pesto, {.nodes = 50}, 1, 2, 1, 0, Never, Ignore};
  Round round;
  EXPECT_FALSE(judge.Run(round).value());
  EXPECT_EQ(CountPairs(RatingPairsOf(round)) + CountPairs(PairsOf(round)), 0);
  judge.settings.rating_games = 6;
  EXPECT_FALSE(judge.Run(round).value());
  EXPECT_EQ(CountPairs(RatingPairsOf(round)), 3);
}

TEST(DuelTest, FinishesThePairsThatBeganInTime) {
  const auto pesto = LoadModel("pesto").value();
  int asked = 0;
  const Duel duel = {.models = {pesto, pesto},
                     .limits = {.soft_nodes = 100},
                     .seed = 1,
                     .threads = 1,
                     .time_is_up = [&] { return ++asked > 2; }};
  EXPECT_EQ(duel.PlayPairs(0, 9, Never), (Pentanomial{0, 0, 2, 0, 0}));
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
