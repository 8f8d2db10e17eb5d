#include "eval/wdl/wdl.h"

#include <cmath>

#include "engine/notation/fen.h"
#include "eval/evaluator.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

TEST(WdlTest, CountsMaterialWithinItsBounds) {
  EXPECT_EQ(MaterialOf(Position::Start()), 78);
  EXPECT_EQ(MaterialOf(ParseFen("q3k3/8/8/8/8/8/PP6/1NB1K2R w").value()), 22);
  EXPECT_EQ(MaterialOf(ParseFen("4k3/8/8/8/8/8/P7/4K3 w").value()), 4);
}

TEST(WdlTest, OnePawnIsAnEvenChanceOfWinning) {
  for (const char* evaluator : {"nnue", "handcrafted", "pesto"}) {
    const WdlModel& model = WdlModelOf(evaluator);
    for (int material = kLeastMaterial; material <= kMostMaterial; ++material) {
      int score = 0;
      while (model.Normalize(score, material) < 100) ++score;
      const Chances chances = model.Predict(score, material);
      EXPECT_NEAR(chances.win, 0.5, 0.01);
      EXPECT_GT(chances.draw, 0);
      EXPECT_EQ(model.Predict(-score, material).loss, chances.win);
    }
  }
}

TEST(WdlTest, AKnownWinStaysAboveEveryEstimate) {
  const WdlModel model = {{std::log(50.0)}, {std::log(20.0)}};
  EXPECT_EQ(model.Normalize(-75, 40), -150);
  EXPECT_EQ(model.Normalize(500, 40), 1000);
  // One rising scale without a jump, all the way through the known wins.
  for (int score = 1; score <= kMaxEvaluation; ++score) {
    const int step =
        model.Normalize(score, 40) - model.Normalize(score - 1, 40);
    ASSERT_TRUE(step >= 0 && step <= 2) << score;
  }
  EXPECT_LT(model.Normalize(kMaxEvaluation, 40), 3000);
  EXPECT_EQ(model.Normalize(-31'990, 40), -31'990);
}

TEST(WdlTest, RawScoreUndoesNormalize) {
  const WdlModel& model = WdlModelOf("nnue");
  for (const int score : {0, 37, -250, 1800, -12'000}) {
    EXPECT_NEAR(model.RawScore(model.Normalize(score, 40), 40), score,
                1 + std::abs(score) / 200.0);
  }
}

}  // namespace
}  // namespace basil
