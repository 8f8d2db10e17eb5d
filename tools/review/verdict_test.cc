// Judging and explaining, on lines written out here: nothing is searched.

#include <vector>

#include "engine/notation/testing.h"
#include "eval/models/models.h"
#include "gtest/gtest.h"
#include "tools/review/explanation.h"
#include "tools/review/judgement.h"
#include "tools/review/text.h"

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

Line LineIn(const Game& game, absl::string_view moves, int score) {
  return {.moves = GameOf(moves, game.position()).moves(), .score = score};
}

Reason Why(const Game& game, absl::string_view better, int better_score,
           absl::string_view played, int played_score) {
  return ExplainMistake(game, LineIn(game, better, better_score),
                        LineIn(game, played, played_score),
                        **LoadModel("handcrafted"));
}

Game From(absl::string_view fen) { return Game(Fen(fen)); }

TEST(Explanation, Mates) {
  EXPECT_EQ(Why(GameOf("f3 e5"), "Nc3", -60, "g4 Qh4#", MatedIn(2)).text,
            "Allows mate in 1 by Qh4#.");
  EXPECT_EQ(Why(From("3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w"), "Re8+ Rxe8 Rxe8#",
                MateIn(3), "h3", 500)
                .text,
            "Misses mate in 2, starting with Re8+.");
}

TEST(Explanation, Draws) {
  EXPECT_EQ(Why(From("7k/8/8/6Q1/8/8/8/K7 w"), "Kb2", 900, "Qg6", 0).text,
            "Allows a draw by stalemate.");
  EXPECT_EQ(Why(GameOf("Nf3 Nf6 Ng1"), "d5", 90, "Ng8", 0).text,
            "Allows a draw by repetition.");
  // With the opposition lost, the pawn cannot be forced through.
  EXPECT_EQ(
      Why(From("4k3/8/8/4K3/4P3/8/8/8 w"), "Ke6", 900, "Kd4 Ke7 e5 Ke6", 0)
          .text,
      "Leads to an ending known to be drawn.");
}

TEST(Explanation, MaterialLost) {
  EXPECT_EQ(Why(GameOf("e4 d5"), "exd5 Qxd5", 30, "Qg4 Bxg4", -900).text,
            "Leaves the queen on g4 hanging: Bxg4 takes it.");
  // The line stops before the recapture.
  EXPECT_EQ(Why(GameOf("e4 e5 Qh5 Nc6"), "Bc4", 0, "Qxe5+", -800).text,
            "Loses a queen for a pawn after Nxe5.");
  EXPECT_EQ(Why(From("r3k3/7p/8/3N4/8/8/7P/4K3 b"), "Kd7", 200,
                "h6 Nc7+ Kd7 Nxa8", -300)
                .text,
            "Loses a rook after the fork Nc7+.");
  EXPECT_EQ(
      Why(From("5rk1/7p/8/8/8/B7/7P/6K1 b"), "Rf7", 200, "h6 Bxf8 Kxf8", -20)
          .text,
      "Loses the exchange after Bxf8.");
  EXPECT_EQ(Why(From("8/P6p/1k6/8/8/8/7P/4K3 b"), "Kxa7", 20, "h6", -900).text,
            "Lets a pawn promote after a8=Q.");
}

TEST(Explanation, MaterialNotTaken) {
  const Reason reason = Why(GameOf("e4 d5 Qg4"), "Bxg4", 900, "e6", 0);
  EXPECT_EQ(reason.cause, Cause::kMaterialMissed);
  EXPECT_EQ(reason.text, "Misses Bxg4, which wins a queen.");
}

TEST(Explanation, AQueenUnderAttackAtTheEndOfALineIsNotYetLost) {
  // After c5, Bxa6 would take a knight and lose the queen.
  EXPECT_EQ(Why(From("6k1/5ppp/n1pp4/7r/3Q4/8/5PPP/5BK1 w"), "h3", 500,
                "f3 Rxh2 Qe3 Rh5 Qd4 c5", 400)
                .text,
            "Loses a pawn after Rxh2.");
}

TEST(Explanation, AnEvenTradeIsNotMaterial) {
  EXPECT_GT(
      Why(GameOf("e4 e5 Nf3 Nc6 Bb5 a6"), "Ba4", 60, "Bxc6 dxc6 O-O", 0).cause,
      Cause::kMaterialMissed);
}

TEST(Explanation, PositionalThemes) {
  EXPECT_EQ(Why(From("6k1/7p/8/P7/8/8/7P/6K1 b"), "Kf7 h3 Ke6 h4 Kd5", 0,
                "Kh8 a6 Kg8 a7 Kh8 h3", -500)
                .cause,
            Cause::kPassedPawns);
  const Game castled = From("r4rk1/ppq2ppp/2nbbn2/8/8/2NBBN2/PPQ2PPP/R4RK1 w");
  const Reason stroll =
      Why(castled, "h3 a6", 0, "g4 a6 h4 b6 Kg2 a5 Kh3 a4", -300);
  EXPECT_EQ(stroll.cause, Cause::kKingSafety);
  EXPECT_TRUE(stroll.text.starts_with("Exposes the king")) << stroll.text;
  // Two orders of the same moves.
  EXPECT_EQ(Why(Game(), "e4 e6 d4", 60, "d4 e6 e4", 0).cause,
            Cause::kUnexplained);
}

TEST(Text, IsUtf8OrElseLatin1) {
  EXPECT_EQ(ToUtf8("Réti ♞ 🙂"), "Réti ♞ 🙂");
  EXPECT_EQ(ToUtf8("R\xe9ti"), "Réti");
  EXPECT_EQ(ToUtf8("Andr\xe9"), "André");
  EXPECT_EQ(ToUtf8("\xbd"), "½");
}

}  // namespace
}  // namespace basil
