#include "datagen/self_play/plausible_moves.h"

#include <set>
#include <string>

#include "engine/notation/fen.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Gt;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

// The different FENs that 100 tries reach.
std::set<std::string> Reached(const std::string& fen, int plies) {
  const auto model = *LoadModel("pesto");
  const auto evaluator = model->NewEvaluator();
  Random random(1);
  std::set<std::string> fens;
  for (int i = 0; i < 100; ++i) {
    fens.insert(
        ToFen(AfterPlausibleMoves(*ParseFen(fen), plies, *evaluator, random)));
  }
  return fens;
}

TEST(PlausibleMoves, VaryFromGameToGame) {
  EXPECT_THAT(Reached(ToFen(Position::Start()), 14), SizeIs(Gt(95)));
}

TEST(PlausibleMoves, TakeAFreeQueen) {
  EXPECT_THAT(Reached("4k3/pp6/8/3q4/4P3/8/PP6/4K3 w - - 0 1", 1),
              ElementsAre("4k3/pp6/8/3P4/8/8/PP6/4K3 b - - 0 1"));
}

TEST(PlausibleMoves, DoNotGiveAQueenForAPawn) {
  EXPECT_THAT(Reached("4k3/8/2p5/3p4/8/8/8/3QK3 w - - 0 1", 1),
              Each(Not(HasSubstr("/3Q4/8/8/8/"))));
}

TEST(PlausibleMoves, StopAtMate) {
  const std::string mate = "R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1";
  EXPECT_THAT(Reached(mate, 3), ElementsAre(mate));
}

}  // namespace
}  // namespace basil
