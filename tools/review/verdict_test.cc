// Judging and explaining, on lines written out here: nothing is searched.

#include <vector>

#include "engine/notation/testing.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/review/explanation.h"
#include "tools/review/judgement.h"

namespace basil {
namespace {

using enum Severity;
using testing::HasSubstr;
using testing::Not;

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
            "Misses mate in 2, starting with Re8+. It is a back-rank mate, as "
            "its own men shut in the king on g8.");
}

TEST(Explanation, Draws) {
  EXPECT_EQ(Why(From("7k/8/8/6Q1/8/8/8/K7 w"), "Kb2", 900, "Qg6", 0).text,
            "Allows a draw by stalemate.");
  EXPECT_EQ(Why(GameOf("Nf3 Nf6 Ng1"), "d5", 90, "Ng8", 0).text,
            "Allows a draw by repetition.");
}

TEST(Explanation, MaterialLost) {
  EXPECT_EQ(Why(GameOf("e4 d5"), "exd5 Qxd5", 30, "Qg4 Bxg4", -900).text,
            "Leaves the queen on g4 hanging: Bxg4 takes it.");
  // The line stops before the recapture.
  EXPECT_EQ(Why(GameOf("e4 e5 Qh5 Nc6"), "Bc4", 0, "Qxe5+", -800).text,
            "Loses a queen for a pawn after Nxe5.");
  EXPECT_EQ(
      Why(From("5rk1/7p/8/8/8/B7/7P/6K1 b"), "Rf7", 200, "h6 Bxf8 Kxf8", -20)
          .text,
      "Loses the exchange after Bxf8.");
  EXPECT_EQ(
      Why(From("8/P6p/1k6/7n/8/8/7P/4K2N b"), "Kxa7", 20, "h6", -900).text,
      "Lets a pawn promote after a8=Q.");
}

// The reason for the first move of `played`, where `better` held the balance.
std::string Refuted(const Game& game, absl::string_view better,
                    absl::string_view played) {
  return Why(game, better, 0, played, -500).text;
}

TEST(Tactics, Fork) {
  const Game game = From("r3k3/7p/8/3N4/8/8/7P/4K3 b");
  EXPECT_EQ(Refuted(game, "Kd7", "h6 Nc7+ Kd7 Nxa8"),
            "Loses a rook: Nc7+ forks the king on e8 and the rook on a8.");
  EXPECT_EQ(
      Why(GameOf("h6", game.position()), "Nc7+ Kd7 Nxa8", 300, "h3 Kd7", -200)
          .text,
      "Misses Nc7+, which wins a rook: it forks the king on e8 and the rook on "
      "a8.");
}

TEST(Tactics, PinAndWhatItWins) {
  // The pawn that falls later is no part of the tactic.
  EXPECT_EQ(
      Refuted(GameOf("e4 d5 exd5 Qxd5 Nc3"), "Qa5",
              "Qc6 Bb5 Bd7 Bxc6 Nxc6 Qf3 Nf6 d3 g5 Bxg5"),
      "Loses a queen for a bishop: Bb5 pins the queen on c6 to the king.");
}

TEST(Tactics, ACaptureThatIsWonBack) {
  EXPECT_EQ(
      Why(From("5rk1/5pp1/8/4n3/8/7q/3Q1PP1/R5K1 w"), "f4 Qg4 fxe5", 300,
          "gxh3 Nf3+ Kg2 Nxd2", -100)
          .text,
      "Gives back a queen: Nf3+ forks the king on g1 and the queen on d2.");
}

TEST(Tactics, Skewer) {
  EXPECT_EQ(
      Refuted(From("r7/6p1/3k4/8/8/8/6PP/3B2K1 b"), "Ra1", "Kd5 Bf3+ Kd4 Bxa8"),
      "Loses a rook: Bf3+ skewers the king on d5 and the rook on a8.");
}

TEST(Tactics, DiscoveredAttack) {
  // The trap in the Advance French.
  EXPECT_EQ(
      Refuted(
          GameOf("e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 Bd3 cxd4 cxd4 Nxd4 Nxd4"),
          "Bc5", "Qxd4 Bb5+ Bd7 Bxd7+ Kxd7 Qxd4"),
      "Loses a queen for a knight: Bb5+ opens a discovered attack by the queen "
      "on d1 on the queen on d4.");
  // The trap in the Petroff.
  EXPECT_THAT(Refuted(GameOf("e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2"), "Qe7",
                      "Nf6 Nc6+ Be7 Nxd8 Kxd8"),
              HasSubstr("Nc6+ gives a discovered check from the queen on e2"));
}

TEST(Tactics, TrappedPiece) {
  // As in the first game of Spassky against Fischer.
  EXPECT_EQ(
      Refuted(From("6k1/5ppp/3b4/8/8/3N4/5PPP/5K2 b"), "Kf8",
              "Bxh2 g3 h5 Kg2 h4 Kxh2"),
      "Loses a bishop for a pawn: after g3 h5, Kg2 traps the bishop on h2.");
}

TEST(Tactics, Defenders) {
  EXPECT_EQ(Refuted(From("6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 b"), "Be6",
                    "h6 Bxf6 gxf6 Rxd5"),
            "Loses a knight: Bxf6 removes the knight on f6, the defender of "
            "the bishop on d5.");
  EXPECT_EQ(Refuted(From("3qk3/p4ppp/8/8/2B5/8/5PPP/3Q2K1 b"), "Qxd1+",
                    "a6 Bxf7+ Kxf7 Qxd8"),
            "Loses a queen and a pawn for a bishop: Bxf7+ shows that the king "
            "on e8 is overloaded, as it also defends the queen on d8.");
  EXPECT_EQ(Refuted(From("3qk3/p5pp/5P2/8/8/8/5PPP/3Q2K1 b"), "Qxd1#",
                    "a6 f7+ Kxf7 Qxd8"),
            "Loses a queen for a pawn: f7+ deflects the king on e8 from the "
            "defence of the queen on d8.");
}

TEST(Endings, TheOpposition) {
  EXPECT_EQ(Why(From("8/4k3/8/8/3K4/4P3/8/8 w"), "Ke5", 900, "Ke4 Ke6", 0).text,
            "Allows Ke6, which takes the opposition.");
}

TEST(Endings, TheSquare) {
  EXPECT_EQ(Why(From("8/8/8/P3k3/8/8/8/7K b"), "Kd6", 0, "Ke4 a6", -900).text,
            "By the rule of the square, the king can no longer catch the pawn "
            "on a5, which cannot be stopped.");
}

TEST(Endings, ATradeIntoALostPawnEnding) {
  EXPECT_EQ(
      Why(From("3r2k1/8/8/3RK3/4P3/8/8/8 b"), "Ra8", 0, "Rxd5+ Kxd5", -900)
          .text,
      "Trades into a lost pawn ending after Kxd5.");
}

TEST(Endings, ZugzwangNeedsProofThatAPassWouldHold) {
  const Game trebuchet = From("8/8/2K5/3p4/3P1k2/8/8/8 b");
  const auto why = [&](int score_after_pass) {
    return ExplainMistake(trebuchet, LineIn(trebuchet, "Ke3 Kxd5", 0),
                          LineIn(trebuchet, "Ke4 Kc5 Kf5 Kxd5", -900),
                          **LoadModel("handcrafted"),
                          [&](const Position&) { return score_after_pass; })
        .text;
  };
  EXPECT_EQ(why(-900), "Allows Kc5, which puts Black in zugzwang.");
  EXPECT_THAT(why(900), Not(HasSubstr("zugzwang")));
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
  EXPECT_EQ(Why(Game(), "e4 e6 d4", 60, "d4 e6 e4", 0).text,
            "Best was e4, followed by e6 d4.");
}

TEST(Explanation, NoKingIsUnsafeInAPawnEnding) {
  EXPECT_NE(Why(From("6k1/5ppp/8/8/8/8/5PPP/6K1 w"), "Kf1 Kf8", 0,
                "g4 Kf8 h4 Ke7 f4 Ke6", -150)
                .cause,
            Cause::kKingSafety);
}

}  // namespace
}  // namespace basil
