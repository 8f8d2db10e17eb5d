#include "engine/game/game.h"

#include "engine/game/random_opening.h"
#include "engine/notation/testing.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

std::optional<Ending> EndingOf(const Game& game) {
  const std::optional<Outcome> outcome = game.outcome();
  return outcome ? std::optional(outcome->ending) : std::nullopt;
}

// As python-chess's has_insufficient_material judges them.
TEST(GameTest, MatingMaterialDependsOnWhatCanBlockTheKing) {
  for (const char* fen : {"4k3/p7/8/8/8/8/8/4K3 w", "q3k3/8/8/8/8/8/8/1N2K3 w",
                          "r3k3/8/8/8/8/8/8/2B1K3 w"})
    EXPECT_FALSE(HasMatingMaterial(Fen(fen), kWhite)) << fen;
  for (const char* fen :
       {"4k3/8/8/8/8/8/P7/4K3 w", "r3k3/8/8/8/8/8/8/1N2K3 w",
        "4k3/p7/8/8/8/8/8/2B1K3 w", "2b1k3/8/8/8/8/8/8/2B1K3 w",
        "4k3/8/8/8/8/8/8/1N2K1N1 w"})
    EXPECT_TRUE(HasMatingMaterial(Fen(fen), kWhite)) << fen;
}

TEST(GameTest, MateAndStalemate) {
  EXPECT_EQ(GameOf("f3 e5 g4 Qh4").outcome().value().result,
            Result::kBlackWins);
  EXPECT_EQ(EndingOf(Game(Fen("k7/2Q5/8/8/8/8/8/K7 b"))), Ending::kStalemate);
}

TEST(GameTest, TheThirdOccurrenceDraws) {
  EXPECT_EQ(EndingOf(GameOf("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")), std::nullopt);
  EXPECT_EQ(EndingOf(GameOf("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")),
            Ending::kRepetition);
}

TEST(GameTest, MateOutranksTheFiftyMoveRule) {
  const Position last_chance = Fen("k7/8/1K6/8/8/8/8/7R w - - 99 90");
  EXPECT_EQ(EndingOf(GameOf("Rh8", last_chance)), Ending::kCheckmate);
  EXPECT_EQ(EndingOf(GameOf("Rh7", last_chance)), Ending::kFiftyMoves);
}

TEST(RandomOpeningTest, PlaysTheAskedPliesUnlessTheGameEnds) {
  Random random(1);
  EXPECT_EQ(RandomOpening(Position::Start(), 3, random).value().game_ply(), 3);
  EXPECT_EQ(RandomOpening(Fen("k7/8/8/8/8/8/8/K7 w"), 3, random), std::nullopt);
}

}  // namespace
}  // namespace basil
