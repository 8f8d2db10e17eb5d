#include "engine/board/see.h"

#include "engine/notation/testing.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

int SeeOf(const char* fen, const char* move) {
  return See(Fen(fen), MoveIn(Fen(fen), move));
}

TEST(SeeTest, SimpleExchanges) {
  EXPECT_EQ(SeeOf("4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5"), 100);
  EXPECT_EQ(SeeOf("4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5"), 100 - 500);
  EXPECT_EQ(SeeOf("4k3/8/4p3/8/8/8/8/3RK3 w", "Rd5"), -500);
}

TEST(SeeTest, PiecesBehindJoinIn) {
  EXPECT_EQ(SeeOf("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5"), 100);
  EXPECT_EQ(SeeOf("3qk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5"), 100 - 500);
}

TEST(SeeTest, KingsAndPinnedPiecesCaptureOnlyLegally) {
  EXPECT_EQ(SeeOf("4k3/3p4/8/8/8/8/3R4/3RK3 w", "Rxd7"), 100);
  EXPECT_EQ(SeeOf("4k3/4n3/8/3p4/8/8/8/3RR1K1 w", "Rxd5"), 100);
}

TEST(SeeTest, APinEndsWhenThePinnerLeaves) {
  EXPECT_EQ(SeeOf("4k3/4n3/8/3pR3/8/8/8/4K3 w", "Rxd5"), 100 - 500);
}

TEST(SeeTest, SpecialMoves) {
  EXPECT_EQ(SeeOf("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6"), 100);
  EXPECT_EQ(SeeOf("4k3/P7/8/8/8/8/8/4K3 w", "a8=Q"), 900 - 100);
  EXPECT_EQ(SeeOf("1r2k3/P7/8/8/8/8/8/4K3 w", "a8=Q"), -100);
  // Recapturing would let the pawn take and promote.
  EXPECT_EQ(SeeOf("2r5/1P1b3k/8/8/8/8/8/2R1K3 w", "Rxc8"), 500);
  EXPECT_EQ(SeeOf("4k3/8/8/8/8/8/8/4K2R w K", "O-O"), 0);
}

}  // namespace
}  // namespace basil
