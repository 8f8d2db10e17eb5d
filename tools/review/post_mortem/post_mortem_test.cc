#include "tools/review/post_mortem/post_mortem.h"

#include "engine/notation/testing.h"
#include "engine/pgn/reader.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ContainsRegex;

// Each move after the first loses a quarter of a point.
GameReview FullOfMistakes(absl::string_view pgn) {
  GameReview review = {
      .game = **PgnReader(LineReader::FromText(pgn, "match.pgn")).Next()};
  review.moves = UnjudgedMoves(review.game);
  for (ReviewedMove& move : std::span(review.moves).subspan(1)) {
    move.mistake.emplace();
    move.loss = 25;
  }
  return review;
}

TEST(PostMortemTest, BlamesTheEvaluationForAMoveThatALongerSearchRepeats) {
  PostMortem post_mortem([](const Game& game) {
    return MoveIn(game.position(),
                  game.position().fullmove_number() == 2 ? "Kf1" : "Ra1");
  });
  GameReview review = FullOfMistakes(
      "[FEN \"4k3/8/8/8/8/8/R7/4K3 w - - 0 1\"]\n\n1. Ra3 Kd7 2. Kf1 Kd6 3. "
      "Ra4 0-1");
  ASSERT_TRUE(post_mortem.Add(review).ok());
  PostMortem resumed(
      [](const Game&) { return absl::InternalError("searched again"); });
  ASSERT_TRUE(resumed.Add(review).ok());
  EXPECT_EQ(resumed.suite(), post_mortem.suite());
  EXPECT_THAT(post_mortem.suite(),
              testing::MatchesRegex(
                  "8/3k4/8/8/8/R7/8/4K3 w - - am Kf1;.* c0 \"evaluation\";.*\n"
                  "8/8/3k4/8/8/R7/8/5K2 w - - am Ra4;.* c0 \"search\";.*\n"));
  EXPECT_THAT(post_mortem.Tables(),
              ContainsRegex("2 +0.50 +0.25 +0.25  Rook\n"));
}

TEST(PostMortemTest, NamesAnEndingByItsPieces) {
  EXPECT_EQ(KindOfEnding(Fen("4k3/4p3/8/8/8/8/8/4K3 w")), "Pawn");
  EXPECT_EQ(KindOfEnding(Fen("4k3/4n3/8/8/8/8/Q7/4K3 w")),
            "Queen and minor piece");
}

}  // namespace
}  // namespace basil
