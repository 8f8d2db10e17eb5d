// What every evaluator must satisfy.

#include "eval/models/models.h"

#include <vector>

#include "engine/base/random.h"
#include "engine/board/movegen.h"
#include "engine/notation/fen.h"
#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

class EveryModel : public testing::TestWithParam<const char*> {
 protected:
  int Fresh(const Position& position) { return fresh_->Evaluate(position); }

  std::shared_ptr<const Model> model_ = LoadModel(GetParam()).value();
  std::unique_ptr<Evaluator> fresh_ = model_->NewEvaluator();
};

TEST_P(EveryModel, FollowsPushesPopsAndPasses) {
  Random random(1);
  const std::unique_ptr<Evaluator> evaluator = model_->NewEvaluator();
  for (int walk = 0; walk < 20; ++walk) {
    evaluator->Reset();
    std::vector line = {
        *Position::FromSetup(Chess960Setup(random.Below(kChess960Count)))};
    for (int step = 0; step < 500; ++step) {
      const MoveList moves = LegalMoves(line.back());
      const int choice = random.Below(10);
      if (line.size() > 1 &&
          (choice < 3 || moves.empty() || line.size() > 200)) {
        line.pop_back();
        evaluator->Pop();
      } else if (choice == 3 && !line.back().InCheck()) {
        line.back().Pass();
      } else if (!moves.empty()) {
        line.push_back(line.back());
        line.back().Play(moves[random.Below(moves.size())]);
        evaluator->Push();
      }
      if (random.Below(3) > 0) continue;
      // Explain keeps no state at all.
      ASSERT_EQ(ForSide(line.back().turn(), evaluator->Evaluate(line.back())),
                model_->Explain(line.back()).white_score)
          << ToFen(line.back());
    }
  }
}

TEST_P(EveryModel, TreatsBothColoursAlike) {
  for (const Position& position : RandomPositions(10'000)) {
    ASSERT_EQ(Fresh(position),
              Fresh(*Position::FromSetup(FlipColors(position.ToSetup()))))
        << ToFen(position);
  }
}

TEST_P(EveryModel, StaysInRangeWithFifteenQueens) {
  const int score = Fresh(Fen("6rk/6pp/8/QQQQ4/QQQQ4/QQQQ4/QQQ5/K7 w"));
  EXPECT_GT(score, 500);
  EXPECT_LE(score, kMaxEvaluation);
}

INSTANTIATE_TEST_SUITE_P(, EveryModel, testing::ValuesIn(kModelNames));

// Worked out from the published tables by a separate script.
TEST(PestoTest, MatchesThePublishedFormula) {
  const auto pesto = LoadModel("PeSTO").value();
  EXPECT_EQ(
      pesto->Explain(Fen("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w"))
          .white_score,
      -97);
  EXPECT_EQ(pesto->Explain(Fen("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 b")).white_score,
            65);
}

TEST(LoadModelTest, AnUnknownNameListsTheKnownOnes) {
  EXPECT_THAT(LoadModel("psto").status().ToString(),
              testing::HasSubstr("pesto"));
}

}  // namespace
}  // namespace basil
