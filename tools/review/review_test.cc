#include "tools/review/review.h"

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "engine/pgn/reader.h"
#include "eval/models/models.h"
#include "eval/wdl/wdl.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/epd/suite.h"
#include "tools/review/report.h"

namespace basil {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

constexpr const char* kSample = "testdata/review.pgn";
constexpr absl::string_view kFoolsMate =
    "[White \"Fool\"]\n[Black \"R\xe9ti\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n";

std::vector<PgnGame> GoodGamesIn(const std::string& path) {
  std::vector<PgnGame> games;
  PgnReader reader = *PgnReader::Open(path);
  while (const auto game = reader.Next()) {
    if (game->ok()) games.push_back(**game);
  }
  return games;
}

class Review : public testing::Test {
 protected:
  Review() {
    options_.folder = ScratchPath("report");
    options_.analysis = {.model = *LoadModel("handcrafted"),
                         .limits = {.nodes = 2000}};
  }

  ReviewOutcome OfFile(const std::string& path) {
    options_.games_path = path;
    return ReviewFile(options_, observer_);
  }
  ReviewOutcome OfText(absl::string_view pgn) {
    return OfFile(ScratchFile("games.pgn", pgn));
  }
  std::vector<PgnMove> AnnotatedMoves(absl::string_view pgn) {
    EXPECT_TRUE(OfText(pgn).status.ok());
    return AnnotatedGames().at(0).main_line.moves;
  }

  std::vector<PgnGame> AnnotatedGames() const {
    return GoodGamesIn(options_.folder + Report::kPgnName);
  }
  std::string Output(const char* name) const {
    return *ReadFile(options_.folder + name, 1 << 20);
  }

  ReviewOptions options_;
  std::vector<std::string> skipped_;
  ReviewObserver observer_ = {
      [this](absl::string_view message) { skipped_.emplace_back(message); },
      [](const Tally&) { return true; }};
};

TEST_F(Review, MarksABlunderWithScoreReasonAndBetterLine) {
  const std::vector<PgnMove> moves = AnnotatedMoves(kFoolsMate);
  EXPECT_THAT(moves[2].nags, ElementsAre(4));
  EXPECT_THAT(
      moves[2].comments,
      ElementsAre(AllOf(StartsWith("[%eval #-1] "),
                        HasSubstr("Blunder. Allows mate in 1 by Qh4#."))));
  ASSERT_EQ(moves[2].variations.size(), 1);
  EXPECT_NE(moves[2].variations[0].moves.at(0).move, moves[2].move);
  EXPECT_THAT(moves[3].nags, IsEmpty());
  EXPECT_THAT(moves[3].comments, IsEmpty());
}

TEST_F(Review, OpensEachGameWithWhereItTurned) {
  ASSERT_TRUE(OfText(kFoolsMate).status.ok());
  EXPECT_THAT(
      AnnotatedGames().at(0).main_line.comments,
      ElementsAre(StartsWith("The game turned at 2. g4, when White's")));
}

TEST_F(Review, ANetworksScoresAreScaledButItsMatesAreNot) {
  AnalysisSettings& analysis = options_.analysis;
  analysis.model = *LoadModel("nnue");
  EXPECT_THAT(AnnotatedMoves(kFoolsMate)[2].comments[0],
              StartsWith("[%eval #-1]"));

  // Only a depth makes the review's search stop exactly where this one does.
  analysis.limits = {.depth = 8};
  // In an ending, the two scales are far apart.
  const std::string fen = "r3k3/pp3ppp/2n5/8/8/8/PP3PPP/R3K3 w - - 0 1";
  const Game game = GameOf("Kd2", Fen(fen));
  const int raw = -Searcher(analysis.model).Search(game, analysis.limits).score;
  EXPECT_LT(raw, -400);
  const std::string comment =
      AnnotatedMoves("[FEN \"" + fen + "\"]\n\n1. Kd2 *")[0].comments[0];
  const double even_score =
      WdlModelOf("nnue").EvenScore(MaterialOf(game.position()));
  EXPECT_NEAR(ParseScoreComment(comment, kWhite)->for_white.value,
              raw * 80 / even_score, 1.5);
}

TEST_F(Review, SeesAMateThrownAwayButForgivesASlowerOne) {
  const std::string start = "[FEN \"7k/5K2/8/8/8/8/8/6Q1 w\"]\n\n";
  EXPECT_THAT(AnnotatedMoves(start + "1. Qg6 *")[0].comments,
              ElementsAre(AllOf(StartsWith("[%eval 0.00] "),
                                HasSubstr("Blunder. Misses mate in 1"))));
  EXPECT_THAT(AnnotatedMoves(start + "1. Qg2 Kh7 2. Qg7# *")[0].nags,
              IsEmpty());
}

TEST_F(Review, BlamesARepetitionOnTheSideThatWasWinning) {
  const std::vector<PgnMove> moves = AnnotatedMoves(
      "[FEN \"6k1/5ppp/8/8/8/7P/5PP1/1N4K1 b\"]\n\n"
      "1... Kh8 2. Kh1 Kg8 3. Kg1 Kh8 4. Kh1 Kg8 5. Kg1 1/2-1/2");
  EXPECT_THAT(moves[7].comments,
              ElementsAre(AllOf(StartsWith("[%eval 0.00] "),
                                HasSubstr("draw by repetition"))));
}

TEST_F(Review, FindsATrapThatItsOwnSearchFallsInto) {
  options_.analysis.limits = {.depth = 1};
  const std::vector<PgnMove> moves = AnnotatedMoves(
      "[FEN \"4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w\"]\n\n1. Rxa5 Re1# 0-1");
  EXPECT_THAT(moves[0].comments, Contains(HasSubstr("Allows mate in 1")));
}

TEST_F(Review, KeepsAllThatTheInputHad) {
  ASSERT_TRUE(OfFile(kSample).status.ok());
  const std::vector<PgnGame> before = GoodGamesIn(kSample);
  const std::vector<PgnGame> after = AnnotatedGames();
  ASSERT_EQ(after.size(), 4);
  EXPECT_THAT(after[1].tags, IsSupersetOf(before[1].tags));
  for (size_t i = 0; i < after.size(); ++i) {
    EXPECT_EQ(after[i].start, before[i].start);
    for (const std::string& comment : before[i].main_line.comments)
      EXPECT_THAT(after[i].main_line.comments.at(0), HasSubstr(comment));
    const std::vector<PgnMove>& moves = before[i].main_line.moves;
    ASSERT_EQ(after[i].main_line.moves.size(), moves.size());
    for (size_t ply = 0; ply < moves.size(); ++ply) {
      const PgnMove& kept = after[i].main_line.moves[ply];
      EXPECT_EQ(kept.move, moves[ply].move);
      EXPECT_THAT(kept.nags, IsSupersetOf(moves[ply].nags));
      EXPECT_LE(kept.comments.size(), 1);
      for (const std::string& comment : moves[ply].comments)
        EXPECT_THAT(kept.comments.at(0), HasSubstr(comment));
      EXPECT_THAT(kept.variations, IsSupersetOf(moves[ply].variations));
    }
  }
}

TEST_F(Review, NamesAndSkipsBadGames) {
  const Tally tally = OfFile(kSample).tally;
  EXPECT_EQ(tally.games, 4);
  EXPECT_EQ(tally.skipped, 2);
  EXPECT_THAT(skipped_,
              ElementsAre(HasSubstr("review.pgn:24: game 3: illegal move"),
                          HasSubstr("game 4: unsupported variant 'Atomic'")));
  EXPECT_THAT(Output(Report::kPageName), HasSubstr("variant 'Atomic'"));
  EXPECT_THAT(Output(Report::kPageName), Not(HasSubstr("<img")));
}

TEST_F(Review, GivesTheSameReportForAnyThreadsAndLineEnds) {
  const std::string games = *ReadFile(kSample, 1 << 20);
  ASSERT_TRUE(OfText(games).status.ok());
  const std::string page = Output(Report::kPageName);
  options_.threads = 3;
  ASSERT_TRUE(
      OfText("\xEF\xBB\xBF" + absl::StrReplaceAll(games, {{"\n", "\r\n"}}))
          .status.ok());
  EXPECT_EQ(Output(Report::kPageName), page);
}

TEST_F(Review, AddsNothingToItsOwnOutput) {
  ASSERT_TRUE(OfText(kFoolsMate).status.ok());
  const std::string once = Output(Report::kPgnName);
  ASSERT_TRUE(OfText(once).status.ok());
  EXPECT_EQ(Output(Report::kPgnName), once);
}

TEST_F(Review, BlundersMakeASuite) {
  const Tally tally = OfFile(kSample).tally;
  const Suite suite = *ReadSuite(options_.folder + Report::kEpdName, 0);
  int64_t blunders = 0;
  for (const MistakeCounts& counts : tally.by_phase) blunders += counts.back();
  EXPECT_EQ(std::ssize(suite.problems), blunders);
  EXPECT_EQ(suite.variant, Variant::kChess960);

  // Black's name in this game holds `"; bm e4`.
  const auto problem =
      std::ranges::find(suite.problems, "game 2, move 3b", &Problem::id);
  ASSERT_NE(problem, suite.problems.end());
  const Position position = GameOf("e4 e5 Bc4 Nc6 Qh5").position();
  EXPECT_EQ(problem->position, position);
  EXPECT_FALSE(problem->IsSolvedBy(MoveIn(position, "Nf6"), {}));
  EXPECT_TRUE(problem->IsSolvedBy(MoveIn(position, "g6"), {}));
}

TEST_F(Review, JudgesOnlyTheChosenPlayer) {
  options_.player = "réti";
  options_.dialect.encoding = "latin1";
  const Tally tally = OfText(std::string(kFoolsMate) + "1. e4 *").tally;
  EXPECT_EQ(tally.games, 1);
  EXPECT_EQ(tally.without_player, 1);
  EXPECT_THAT(tally.moves_by_phase, ElementsAre(2, 0, 0));
  EXPECT_THAT(AnnotatedGames()[0].main_line.moves[2].nags, IsEmpty());

  options_.player = "Foo";
  EXPECT_THAT(std::string(OfText(kFoolsMate).status.message()),
              HasSubstr("no player is called 'Foo'; its names include 'Fool'"));
}

TEST_F(Review, KeepsANameThatIsNotUtf8AndAsksForItsEncoding) {
  std::vector<std::string> warnings;
  observer_.on_warning = [&](absl::string_view text) {
    warnings.emplace_back(text);
  };
  ASSERT_TRUE(OfText(kFoolsMate).status.ok());
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("--encoding")));
  EXPECT_THAT(Output(Report::kPgnName), HasSubstr("R\xe9ti"));
}

TEST_F(Review, JoinsFilesAndFoldersAndGoesOnPastABadOne) {
  const std::string folder = ScratchPath("club");
  std::filesystem::create_directory(folder);
  ScratchFile("club/a.pgn", "1. d4 *");
  ScratchFile("club/b.pgn", "");
  ScratchFile("club/c.PGN", "1. c4 *");
  options_.more_paths = {folder};
  const ReviewOutcome outcome = OfText(kFoolsMate);
  EXPECT_EQ(outcome.tally.games, 3);
  EXPECT_THAT(std::string(outcome.status.message()), HasSubstr("b.pgn"));
  EXPECT_EQ(AnnotatedGames().size(), 3);
}

TEST_F(Review, CountsAPlayersResultsByColourAndOpening) {
  const auto game = [](const char* white, const char* black,
                       const char* result) {
    return absl::StrFormat(
        "[White \"%s\"]\n[Black \"%s\"]\n[Opening \"French Defense: "
        "Advance\"]\n\n1. e4 e6 %s\n\n",
        white, black, result);
  };
  options_.player = "Me";
  const Tally tally = OfText(game("Me", "A", "1-0") + game("B", "Me", "1-0") +
                             game("C", "Me", "1/2-1/2"))
                          .tally;
  EXPECT_EQ(tally.by_color[kWhite].wins, 1);
  const auto openings = tally.openings.Groups();
  ASSERT_EQ(openings.size(), 2);
  const SideTotals& totals = openings[0].totals;
  EXPECT_EQ(openings[0].Title(), "French Defense (1. e4 e6)");
  EXPECT_EQ(openings[0].side, kBlack);
  EXPECT_THAT((std::array{totals.wins, totals.draws, totals.losses}),
              ElementsAre(0, 1, 1));
}

TEST_F(Review, TellsTimeTroubleFromHaste) {
  const auto paces_of_blunders = [&](const char* before, const char* after) {
    const Tally tally =
        OfText(absl::StrFormat("[TimeControl \"600+5\"]\n\n1. f3 {[%%clk %s]} "
                               "e5 2. g4 {[%%clk %s]} Qh4# 0-1",
                               before, after))
            .tally;
    return std::array{tally.by_pace[0].back(), tally.by_pace[1].back(),
                      tally.by_pace[2].back()};
  };
  EXPECT_THAT(paces_of_blunders("0:00:30", "0:00:34"), ElementsAre(1, 0, 0));
  EXPECT_THAT(paces_of_blunders("0:10:00", "0:10:03.5"), ElementsAre(0, 1, 0));
  EXPECT_THAT(paces_of_blunders("0:10:00", "0:09:00"), ElementsAre(0, 0, 1));
  EXPECT_THAT(paces_of_blunders("0:10:00", "soon"), ElementsAre(0, 0, 0));
}

TEST_F(Review, AStopKeepsTheFinishedGames) {
  observer_.should_go_on = [](const Tally& tally) { return tally.games < 2; };
  EXPECT_TRUE(absl::IsCancelled(OfFile(kSample).status));
  EXPECT_EQ(AnnotatedGames().size(), 2);
}

TEST_F(Review, ResumesToTheSameReportWithoutSearchingAgain) {
  ASSERT_TRUE(OfFile(kSample).status.ok());
  // Skipped games are written at once, and so may pass games that are searched.
  const auto page_lines = [&]() -> std::multiset<std::string> {
    return absl::StrSplit(Output(Report::kPageName), '\n');
  };
  const std::multiset<std::string> page = page_lines();
  const std::string games = Output(Report::kPgnName);
  options_.folder = ScratchPath("resumed");
  observer_.should_go_on = [](const Tally& tally) { return tally.games < 3; };
  ASSERT_TRUE(absl::IsCancelled(OfFile(kSample).status));

  // A game that is searched is counted only after the observer has been asked.
  std::optional<int64_t> done_at_first;
  observer_.should_go_on = [&](const Tally& tally) {
    if (!done_at_first) done_at_first = tally.games;
    return true;
  };
  ASSERT_TRUE(OfFile(kSample).status.ok());
  EXPECT_EQ(done_at_first, 1);
  EXPECT_TRUE(page_lines() == page);
  EXPECT_EQ(Output(Report::kPgnName), games);
}

TEST_F(Review, AStopEndsALongSearchAndWritesNothing) {
  options_.analysis.limits = {.depth = 100};
  int ticks = 0;
  observer_.should_go_on = [&](const Tally&) { return ++ticks < 4; };
  EXPECT_TRUE(absl::IsCancelled(OfText("1. e4 *").status));
  EXPECT_TRUE(std::filesystem::is_empty(options_.folder));
}

TEST_F(Review, AFailureLeavesTheLastReport) {
  ASSERT_TRUE(OfText(kFoolsMate).status.ok());
  const std::string report = Output(Report::kPgnName);
  const auto error = [](const ReviewOutcome& outcome) {
    return std::string(outcome.status.message());
  };
  EXPECT_THAT(error(OfText("")), HasSubstr("holds no PGN game"));
  EXPECT_THAT(error(OfText("1. e5 *")), HasSubstr("no game could be reviewed"));
  EXPECT_THAT(error(OfFile("absent.pgn")), HasSubstr("No such file"));
  EXPECT_THAT(error(OfFile(options_.folder + Report::kPgnName)),
              HasSubstr("would be overwritten"));
  EXPECT_EQ(Output(Report::kPgnName), report);
}

}  // namespace
}  // namespace basil
