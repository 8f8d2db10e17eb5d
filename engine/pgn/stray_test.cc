// A stray token costs no more of a game than it must.

#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/pgn/reader.h"
#include "engine/pgn/score_comment.h"
#include "engine/pgn/writer.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// For each game, its plies and its warning, or else its error.
std::vector<std::string> Outcomes(PgnReader reader) {
  std::vector<std::string> outcomes;
  while (const auto game = reader.Next()) {
    outcomes.push_back(game->ok()
                           ? absl::StrCat((*game)->main_line.moves.size(),
                                          reader.warning().empty() ? "" : " ",
                                          reader.warning())
                           : std::string(game->status().message()));
  }
  EXPECT_TRUE(reader.status().ok());
  return outcomes;
}

std::vector<std::string> OfText(absl::string_view text) {
  return Outcomes(PgnReader(LineReader::FromText(text, "f")));
}

PgnReader Case(const std::string& name) {
  return PgnReader::Open("testdata/cases/" + name + ".pgn").value();
}

PgnGame FirstGameIn(absl::string_view text) {
  return PgnReader(LineReader::FromText(text, "f")).Next()->value();
}

TEST(StrayTokenTest, AnIllegalMoveEndsItsLineAndIsKeptAsText) {
  EXPECT_THAT(Outcomes(Case("board-king-move")),
              ElementsAre(AllOf(StartsWith("16 "), HasSubstr("Ke4"))));
  EXPECT_THAT(Outcomes(Case("illegal-move-in-variation")),
              ElementsAre(AllOf(StartsWith("13 "), HasSubstr("Bxf7"))));
  EXPECT_EQ(Case("illegal-move-in-variation")
                .Next()
                ->value()
                .main_line.moves[3]
                .variations[0]
                .moves.size(),
            3);
  const PgnGame game = FirstGameIn("1. e4 e5 2. Ke3 {why} (2. Nf3) Nc6 0-1");
  EXPECT_EQ(game.result, Result::kBlackWins);
  EXPECT_THAT(ToPgn(game), HasSubstr("e5 {Not read: Ke3 why ( Nf3 ) Nc6} 0-1"));
}

TEST(StrayTokenTest, MarkupGlyphsAndTextBetweenGamesNeedNoWarning) {
  EXPECT_THAT(Outcomes(Case("forum-markers")), ElementsAre("13"));
  EXPECT_THAT(OfText("[pgn]1. e4 $902 [#] e5 *[/pgn]\n\nThe next "
                     "round\n\n[Event \"b\"]\n1. d4 *\n```"),
              ElementsAre("2", "1"));
}

TEST(StrayTokenTest, OtherStrayTextIsPassedOverWithAWarning) {
  for (const char* text :
       {"1. e4 Diagram e5 *", "1. e4 ) e5 *", "1. e4 } e5 *", "1. e4 +++ e5 *",
        "1. e4 [see below] e5 *", "[Event Club night]\n1. e4 e5 *"}) {
    EXPECT_THAT(OfText(text), ElementsAre(StartsWith("2 f:1: game 1: ")))
        << text;
  }
}

TEST(StrayTokenTest, WhatCannotBePlayedIsNamed) {
  EXPECT_THAT(OfText("1. e4 f5 2. Qh5+ -- *"),
              ElementsAre(StartsWith("3 f:1: game 1: null move in check")));
  EXPECT_THAT(
      OfText("1. e4 (1. d4 1-0"),
      ElementsAre(StartsWith("1 f:1: game 1: a variation's '(' is never")));
  EXPECT_THAT(OfText("[A \"\"] (1. e4) *"),
              ElementsAre(StartsWith("0 f:1: game 1: a variation before any")));
}

TEST(StrayTokenTest, AForfeitIsAnUnplayedGame) {
  EXPECT_THAT(Outcomes(Case("forfeit")), ElementsAre("0", "0"));
  EXPECT_EQ(Case("forfeit").Next()->value().result, std::nullopt);
}

TEST(StrayTokenTest, ALineThatIsTooLongCostsOnlyItsGame) {
  const std::string huge(3 << 20, 'x');
  for (const std::string& middle :
       {"1. e4 {" + huge + "} *", "1. e4 {\n" + huge + "} *",
        "[FEN \"" + huge + "\"]\n1. e4 *"}) {
    EXPECT_THAT(OfText("1. d4 *\n\n[Event \"a\"]\n" + middle +
                       "\n\n[Event \"b\"]\n1. c4 c5 *"),
                ElementsAre("1", HasSubstr("game 2: "), "2"));
  }
}

std::vector<int> Centipawns(const PgnGame& game) {
  std::vector<int> scores;
  for (const auto& score : ScoresOf(game).for_white)
    scores.push_back(score ? score->Centipawns(9999) : -1);
  return scores;
}

TEST(GameScoresTest, FritzsAndCcrlsAreReadForWhite) {
  for (const char* name : {"scores-for-white", "scores-with-expected-move"}) {
    EXPECT_THAT(
        Centipawns(Case(name).Next()->value()),
        ElementsAre(25, 30, 28, 45, 40, 70, 65, 190, 185, 900, 950, 990, 999));
  }
  EXPECT_THAT(
      Centipawns(FirstGameIn("1. f3 {-0.50/9 1} e5 {-0.60/9 1} 2. g4 {-#1/9 "
                             "0} Qh4# {-#1/9 0} 0-1")),
      ElementsAre(-50, -60, -9999, -9999));
}

TEST(GameScoresTest, NeighboursShowTheSideOnlyWhereTheFormDoesNot) {
  EXPECT_THAT(
      Centipawns(FirstGameIn("1. e4 {(e5) +4.00/9} e5 {(d4) +5.00/9} *")),
      ElementsAre(400, 500));
  EXPECT_THAT(Centipawns(FirstGameIn("1. e4 {+4.00/9 1s} e5 {+5.00/9 1s} *")),
              ElementsAre(400, -500));
  const PgnGame level = FirstGameIn("1. e4 {(e5) +0.20/9} e5 {(d4) +0.10/9} *");
  EXPECT_THAT(Centipawns(level), ElementsAre(20, -1));
  EXPECT_TRUE(ScoresOf(level).side_unknown);
}

}  // namespace
}  // namespace basil
