#include "engine/tablebase/tablebase.h"

#include <string>
#include <utility>
#include <vector>

#include "engine/notation/testing.h"
#include "engine/tablebase/root_ranking.h"
#include "engine/tablebase/syzygy.h"
#include "engine/tablebase/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::HasSubstr;

constexpr Move kQuick(kA1, kA7);
constexpr Move kSlow(kA1, kA2);
constexpr Move kBlunder(kA1, kA8);

Position RookEnding(int clock = 0) {
  return Fen("4k3/8/8/8/8/8/8/R3K3 w - - " + std::to_string(clock) + " 90");
}

// Moves other than the three above are slower still.
RootRanking Ranking(const Game& game, int sign = 1) {
  FakeTablebase tablebase;
  tablebase.dtz = [=](Move move) {
    if (move == kBlunder) return 0;
    return sign * (move == kQuick ? 11 : move == kSlow ? 21 : 31);
  };
  return RankRootMoves(tablebase, game);
}

TEST(RootRanking, WinsTieWhileThereIsTimeAndNoMoveIsRemoved) {
  const RootRanking ranking = Ranking(Game(RookEnding()));
  EXPECT_EQ(ranking.moves.size(), 15);
  EXPECT_EQ(ranking.Find(kQuick).rank, ranking.Find(kSlow).rank);
  EXPECT_GT(ranking.Find(kSlow).rank, ranking.Find(kBlunder).rank);
}

TEST(RootRanking, TheFiftyMoveCountSpoilsSlowWins) {
  const RootRanking ranking = Ranking(Game(RookEnding(89)));
  EXPECT_EQ(ranking.Find(kQuick).wdl, Wdl::kWin);
  EXPECT_EQ(ranking.Find(kSlow).wdl, Wdl::kDraw);
  EXPECT_GT(ranking.Find(kQuick).rank, ranking.Find(kSlow).rank);
  EXPECT_GT(ranking.Find(kSlow).rank, ranking.Find(kBlunder).rank);
  EXPECT_EQ(Ranking(Game(RookEnding(90))).Find(kQuick).wdl, Wdl::kDraw);
}

TEST(RootRanking, TheLoserHoldsOutForFiftyMoves) {
  const RootRanking ranking = Ranking(Game(RookEnding(80)), -1);
  EXPECT_EQ(ranking.Find(kQuick).wdl, Wdl::kLoss);
  EXPECT_EQ(ranking.Find(kSlow).wdl, Wdl::kDraw);
  EXPECT_GT(ranking.Find(kSlow).rank, ranking.Find(kQuick).rank);
}

TEST(RootRanking, ARepetitionDemandsProgress) {
  const RootRanking ranking = Ranking(GameOf("Rb1 Kd8 Ra1 Ke8", RookEnding()));
  EXPECT_GT(ranking.Find(kQuick).rank, ranking.Find(kSlow).rank);
}

TEST(RootRanking, AThirdOccurrenceDrawsEvenAMoveLater) {
  const Game twice =
      GameOf("Ra7 Kd8 Ra1 Ke8 Ra7 Kf8 Ra1 Kg8 Rb1 Kf8 Ra1 Ke8", RookEnding());
  EXPECT_EQ(Ranking(twice).Find(kQuick).wdl, Wdl::kDraw);
  EXPECT_EQ(Ranking(twice, -1).Find(kQuick).wdl, Wdl::kDraw);
  // After Ra2, Kd8 would reach a position for the third time.
  const Game baited = GameOf("Ra2 Kd8 Rb2 Kc8 Ra2 Kd8 Ra1 Ke8", RookEnding());
  EXPECT_EQ(Ranking(baited).Find(kSlow).wdl, Wdl::kDraw);
  EXPECT_EQ(Ranking(baited, -1).Find(kSlow).wdl, Wdl::kLoss);
}

TEST(Adjudication, AWinNeedsAFreshFiftyMoveCount) {
  FakeTablebase tablebase;
  EXPECT_EQ(tablebase.Adjudicate(RookEnding()), Result::kWhiteWins);
  EXPECT_EQ(tablebase.Adjudicate(RookEnding(1)), std::nullopt);
  EXPECT_EQ(tablebase.Adjudicate(Position::Start()), std::nullopt);
  tablebase.winner = kBlack;
  EXPECT_EQ(tablebase.Adjudicate(RookEnding()), Result::kBlackWins);
  tablebase.winner.reset();
  EXPECT_EQ(tablebase.Adjudicate(RookEnding(1)), Result::kDraw);
}

TEST(Syzygy, ProbesEitherColourThroughFathom) {
  const auto tables = OpenSyzygy(RookTableFolder("with space") + ":").value();
  EXPECT_EQ(tables->max_pieces(), 3);
  EXPECT_EQ(tables->ProbeWdl(RookEnding()), Wdl::kWin);
  EXPECT_EQ(tables->ProbeWdl(Fen("r3k3/8/8/8/8/8/8/4K3 w")), Wdl::kLoss);
  EXPECT_EQ(tables->ProbeWdl(Fen("3Rk3/8/8/8/8/8/8/4K3 b")), Wdl::kDraw);
  EXPECT_EQ(tables->ProbeWdl(Fen("4k3/8/8/8/8/8/8/R3K3 w Q")), std::nullopt);
  EXPECT_EQ(tables->ProbeWdl(Fen("4k3/8/8/8/8/8/8/Q3K3 w")), std::nullopt);
}

TEST(Syzygy, WithoutDtzTablesMovesAreRankedByResult) {
  const auto tables = OpenSyzygy(RookTableFolder("wdl")).value();
  const RootRanking ranking =
      RankRootMoves(*tables, Game(Fen("1k6/8/8/8/8/8/8/R3K3 w")));
  EXPECT_FALSE(ranking.by_distance);
  EXPECT_EQ(ranking.Find(kSlow).wdl, Wdl::kWin);
  EXPECT_EQ(ranking.Find(kBlunder).wdl, Wdl::kDraw);
}

TEST(Syzygy, RefusalsNameTheCauseAndKeepTheOldTables) {
  const auto tables = OpenSyzygy(RookTableFolder("good")).value();
  const auto with = [](size_t offset, const std::string& bytes) {
    return RookTableWithBadIndex().replace(offset, bytes.size(), bytes);
  };
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "does not start"},
      {"<html>Not found</html>", "does not start"},
      {RookTable().substr(0, 70), "size is wrong"},
      {RookTable().replace(64, 16, 16, '\0'), "end is missing"},
      {with(14, "\x7f"), "end is missing"},        // More blocks than fit.
      {with(8, "\x55"), "header"},                 // A queen.
      {with(19, "\x09"), "header"},                // Lengths out of order.
      {with(24, std::string(3, '\0')), "header"},  // A symbol in itself.
      {with(24, "\x01\x11\x11"), "header"}};       // Unknown symbols.
  for (const auto& [bytes, cause] : cases) {
    EXPECT_THAT(
        OpenSyzygy(RookTableFolder("bad", bytes)).status().ToString(),
        testing::AllOf(HasSubstr("KRvK.rtbw is damaged"), HasSubstr(cause)));
  }
  EXPECT_THAT(OpenSyzygy("no such").status().ToString(),
              HasSubstr("no such: No such file"));
  EXPECT_THAT(OpenSyzygy(testing::TempDir()).status().ToString(),
              HasSubstr("no Syzygy table"));
  EXPECT_EQ(tables->ProbeWdl(RookEnding()), Wdl::kWin);
}

TEST(Syzygy, DamagePastTheHeaderIsSurvivedAndReported) {
  const auto tables =
      OpenSyzygy(RookTableFolder("bad", RookTableWithBadIndex())).value();
  EXPECT_EQ(tables->ProbeWdl(RookEnding()), std::nullopt);
  EXPECT_THAT(tables->status().ToString(), HasSubstr("is damaged"));
}

}  // namespace
}  // namespace basil
