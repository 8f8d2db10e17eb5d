#include "engine/arena/adjudicator.h"

#include "gtest/gtest.h"

namespace basil {
namespace {

TEST(AdjudicatorTest, AWinNeedsAnUnbrokenRun) {
  Adjudicator adjudicator({.win_score = 500, .win_plies = 2});
  EXPECT_EQ(adjudicator.Record(600), std::nullopt);
  EXPECT_EQ(adjudicator.Record(-600), std::nullopt);
  EXPECT_EQ(adjudicator.Record(std::nullopt), std::nullopt);
  EXPECT_EQ(adjudicator.Record(-600), std::nullopt);
  EXPECT_EQ(adjudicator.Record(-500), Result::kBlackWins);
}

TEST(AdjudicatorTest, ADrawWaitsForItsPly) {
  Adjudicator adjudicator({.draw_plies = 2, .draw_after_ply = 3});
  EXPECT_EQ(adjudicator.Record(0), std::nullopt);
  EXPECT_EQ(adjudicator.Record(5), std::nullopt);
  EXPECT_EQ(adjudicator.Record(-5), Result::kDraw);
}

}  // namespace
}  // namespace basil
