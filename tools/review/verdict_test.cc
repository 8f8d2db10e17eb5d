#include <vector>

#include "engine/notation/testing.h"
#include "engine/search/score.h"
#include "gtest/gtest.h"
#include "tools/review/judgement.h"

namespace basil {
namespace {

using enum Severity;

TEST(Judgement, ChancesFollowTheLogisticCurve) {
  EXPECT_EQ(WinningChances(0), 50);
  // ln 3 / (0.00368208 * 1.25) is 238.7, where the odds are three to one.
  EXPECT_NEAR(WinningChances(239), 75, 0.05);
  EXPECT_NEAR(WinningChances(-239), 25, 0.05);
  EXPECT_NEAR(WinningChances(MateIn(9)), 100, 1e-9);
}

TEST(Judgement, ALossCountsByWhatItDoesToTheChances) {
  // From level, 5, 10 and 15 points go at 43.6, 88.1 and 134.5 centipawns.
  EXPECT_EQ(JudgeMove(0, -43), std::nullopt);
  EXPECT_EQ(JudgeMove(0, -44), kInaccuracy);
  EXPECT_EQ(JudgeMove(0, -88), kInaccuracy);
  EXPECT_EQ(JudgeMove(0, -89), kMistake);
  EXPECT_EQ(JudgeMove(0, -134), kMistake);
  EXPECT_EQ(JudgeMove(0, -135), kBlunder);
  EXPECT_EQ(JudgeMove(1500, 1000), std::nullopt);
}

TEST(Judgement, AMateMattersLessTheMoreTheGameWasDecided) {
  EXPECT_EQ(JudgeMove(MateIn(1), 500), kBlunder);
  EXPECT_EQ(JudgeMove(MateIn(1), 700), kMistake);
  EXPECT_EQ(JudgeMove(MateIn(1), 1500), kInaccuracy);
  EXPECT_EQ(JudgeMove(MateIn(21), 1500), std::nullopt);
  EXPECT_EQ(JudgeMove(MateIn(1), MateIn(9)), std::nullopt);
  EXPECT_EQ(JudgeMove(MateIn(21), MatedIn(2)), kBlunder);

  EXPECT_EQ(JudgeMove(-500, MatedIn(2)), kBlunder);
  EXPECT_EQ(JudgeMove(-700, MatedIn(2)), kMistake);
  EXPECT_EQ(JudgeMove(-1500, MatedIn(2)), kInaccuracy);
  EXPECT_EQ(JudgeMove(MatedIn(10), MatedIn(2)), std::nullopt);
}

TEST(Judgement, OneBlunderShowsInTheAccuracy) {
  std::vector<double> losses(20, 0.0);
  EXPECT_NEAR(Accuracy(losses), 100, 0.01);
  // That move scores 9.53: the mean is 95.48 and the harmonic mean 67.81.
  losses[0] = 50;
  EXPECT_NEAR(Accuracy(losses), 81.64, 0.05);
}

TEST(Judgement, AccuracyCountsNoScoreForMoreThanTenPawns) {
  EXPECT_EQ(LostChances(3000, 900), 0);
  // Lichess's curve gives 97.54% at 1000 centipawns.
  EXPECT_NEAR(LostChances(MateIn(3), 0), 47.54, 0.01);
}

TEST(Judgement, PhasesGoByPiecesAndDevelopment) {
  EXPECT_EQ(PhaseOf(Position::Start(), 0), Phase::kOpening);
  EXPECT_EQ(PhaseOf(Position::Start(), 30), Phase::kMiddlegame);
  EXPECT_EQ(PhaseOf(Fen("rnbqkbnr/8/8/8/8/2NBBN2/3Q4/R4RK1 w"), 0),
            Phase::kMiddlegame);
  EXPECT_EQ(PhaseOf(Fen("r1b1k2r/8/8/8/8/8/8/R1B1K2R w"), 0), Phase::kEndgame);
}

}  // namespace
}  // namespace basil
