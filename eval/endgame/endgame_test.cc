#include <array>

#include "engine/notation/testing.h"
#include "eval/endgame/facts.h"
#include "eval/endgame/known_endings.h"
#include "eval/endgame/kpk.h"
#include "eval/evaluator.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

std::optional<int> Known(const char* fen) { return KnownEndingScore(Fen(fen)); }

// Of 163,328 and 168,024 legal positions: the long-published totals.
TEST(KpkTest, WinsAsManyPositionsAsTheorySays) {
  std::array<int, 2> wins{};
  for (const Color turn : kColors) {
    for (const Square pawn : Squares(~(RankMask(0) | RankMask(7)))) {
      for (const Square white : Squares(kAllSquares)) {
        for (const Square black : Squares(kAllSquares)) {
          wins[turn] += WhiteWinsKpk(white, pawn, black, turn);
        }
      }
    }
  }
  EXPECT_EQ(wins[kWhite], 124'960);
  EXPECT_EQ(wins[kBlack], 97'604);
}

TEST(KnownEndingsTest, TheOppositionDecidesForEitherColour) {
  EXPECT_EQ(Known("8/4k3/8/4K3/4P3/8/8/8 w"), 0);
  EXPECT_GE(Known("8/4k3/8/4K3/4P3/8/8/8 b").value(), kKnownWin);
  EXPECT_LE(Known("8/8/8/4p3/4k3/8/4K3/8 w").value(), -kKnownWin);
}

TEST(KnownEndingsTest, Draws) {
  EXPECT_EQ(Known("4k3/8/8/8/8/8/8/4KB2 w"), 0);
  EXPECT_EQ(Known("4k3/8/8/8/8/8/8/3NKN2 w"), 0);
  EXPECT_EQ(Known("k7/2Q5/8/8/8/8/8/K7 b"), 0);
  EXPECT_EQ(Known("7k/8/7P/8/8/8/8/4KB2 w"), 0);
  EXPECT_EQ(Known("7k/8/7P/8/8/8/8/2B1K3 w"), std::nullopt);
}

TEST(KnownEndingsTest, MopUpDrivesTheKingTheRightWay) {
  EXPECT_GT(Known("k7/8/2K5/8/8/8/8/7R w"), Known("8/8/2K5/4k3/8/8/8/7R w"));
  // The bishop on c1 can mate on h8 but not on a8.
  EXPECT_GT(Known("7k/8/5K2/8/8/8/8/1NB5 w"), Known("k7/8/2K5/8/8/8/8/1NB5 w"));
}

TEST(FactsTest, TheRuleOfTheSquareCountsTheMove) {
  EXPECT_TRUE(OutrunsKing(Fen("8/8/8/P3k3/8/8/8/K7 w"), kWhite, kA5));
  EXPECT_FALSE(OutrunsKing(Fen("8/8/8/P3k3/8/8/8/K7 b"), kWhite, kA5));
}

}  // namespace
}  // namespace basil
