// The two lines of each mistake are written out here, and only the tests of the
// claims are searched.

#include "tools/review/explanation.h"

#include <string>
#include <utility>
#include <vector>

#include "engine/notation/testing.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/review/wording.h"

namespace basil {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Line ShortSearch(const Position& position, std::vector<Move> candidates) {
  const SearchResult result =
      Searcher(*LoadModel("handcrafted"), 1)
          .Search(Game(position),
                  {.nodes = 10'000, .search_moves = std::move(candidates)});
  return result.lines.empty() ? Line{{}, result.score} : result.lines.front();
}

Reason Why(const Game& game, absl::string_view better, int better_score,
           absl::string_view played, int played_score,
           const Prober& probe = ShortSearch) {
  const Line good = {GameOf(better, game.position()).moves(), better_score};
  const Line bad = {GameOf(played, game.position()).moves(), played_score};
  return ReasonFrom(game.position(), bad.moves.front(),
                    ExplainMistake(game, good, bad, probe));
}

// The reason for the first move of `played`, where `better` held the balance.
std::string Refuted(const Game& game, absl::string_view better,
                    absl::string_view played) {
  return Why(game, better, 0, played, -300).text;
}

Game From(absl::string_view fen) { return Game(Fen(fen)); }

TEST(Explanation, Mates) {
  EXPECT_EQ(Why(GameOf("f3 e5"), "Nc3", -60, "g4 Qh4#", MatedIn(2)).text,
            "Allows mate in 1 by Qh4#.");
  EXPECT_EQ(
      Why(GameOf("e4 e5 Bc4 Nc6 Qh5"), "g6", 0, "Nf6 Qxf7#", MatedIn(2)).text,
      "Allows mate in 1 by Qxf7#. Mate was already threatened.");
  EXPECT_EQ(Why(From("3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w"), "Re8+ Rxe8 Rxe8#",
                MateIn(3), "h3", 500)
                .text,
            "Misses mate in 2, starting with Re8+ (Re8+ Rxe8 Rxe8#). It is a "
            "back-rank mate, as its own men shut in the king on g8.");
}

TEST(Explanation, Draws) {
  EXPECT_EQ(Why(From("7k/8/8/6Q1/8/8/8/K7 w"), "Kb2", 900, "Qg6", 0).text,
            "Allows a draw by stalemate.");
  EXPECT_EQ(Why(GameOf("Nf3 Nf6 Ng1"), "d5", 90, "Ng8", 0).text,
            "Allows a draw by repetition.");
}

// The rook cannot be taken, as that is stalemate.
TEST(Explanation, ALoneRooksChecksAreAWayOutButNoAttack) {
  EXPECT_THAT(Why(From("6k1/8/8/8/8/1q6/8/K6R w"), "Rh8+ Kg7 Rh7+ Kg6 Rh6+", 0,
                  "Rc1 Kf7", -700)
                  .text,
              HasSubstr("a draw by checking the king on g8"));
  EXPECT_THAT(Why(From("6k1/8/8/8/8/8/8/K6R w"), "Rh8+ Kg7 Rh7+ Kg6 Rh6+", 700,
                  "Kb1 Kf7", 300)
                  .text,
              Not(HasSubstr("king on g8")));
}

TEST(EnPrise, PutThereOrLeftThere) {
  EXPECT_EQ(Refuted(GameOf("e4 d5"), "exd5 Qxd5", "Qg4 Bxg4"),
            "Puts the queen on g4 en prise: Bxg4 wins a queen.");
  EXPECT_EQ(Refuted(From("5rk1/7p/8/8/8/B7/7P/6K1 b"), "Rf7", "h6 Bxf8 Kxf8"),
            "Leaves the rook on f8 en prise: Bxf8 wins the exchange (Bxf8 "
            "Kxf8). Rf7 would have moved it away.");
}

TEST(EnPrise, AGuardMovesOrALineOpens) {
  EXPECT_EQ(
      Refuted(GameOf("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6"), "Nc3", "Qf3 Nxd4"),
      "Moves the queen on d1 away from guarding the knight on d4: Nxd4 "
      "wins a knight.");
  EXPECT_EQ(Refuted(GameOf("d4 d5 Nf3 e6 Bg5 Nf6 e3"), "Be7", "Ne4 Bxd8 Kxd8"),
            "Opens the line from the bishop on g5 to the queen on d8: Bxd8 "
            "wins a queen for a bishop (Bxd8 Kxd8).");
}

TEST(EnPrise, APieceDoesNotHangIfTakingItKeepsNothing) {
  // After Nxe4, Qa4+ wins the knight.
  EXPECT_THAT(
      Why(GameOf("e4 e5 Nf3 d6 Be2 Nf6"), "d3 Be7", 0, "c3 Nxe4", -100).text,
      Not(HasSubstr("wins a pawn")));
  EXPECT_THAT(
      Why(GameOf("e4 e5 Nf3 d6 Be2 Nf6"), "d3 Be7", 0, "a3 Nxe4", -100).text,
      StartsWith("Leaves the pawn on e4 en prise: Nxe4 wins a pawn."));
}

TEST(EnPrise, ACaptureThatTheSearchPutsOffIsToldFirst) {
  EXPECT_THAT(
      Why(From("r1bq1rk1/ppp3bp/2n2p2/4p3/2P3p1/2N1PNP1/PP2BPP1/R2Q1RK1 w"),
          "Nd2 f5", 0, "c5 Qxd1 Rfxd1 gxf3 gxf3", -200)
          .text,
      StartsWith("Leaves the knight on f3 en prise: gxf3 wins a knight"));
}

TEST(EnPrise, APieceThatIsTradedByACounterCaptureDoesNotHang) {
  EXPECT_THAT(Refuted(From("5rk1/3nbppp/q2pp3/8/2pPP3/6PP/1QP1NPB1/R5K1 b"),
                      "Qc6 Ra7", "Rb8 Rxa6 Rxb2 Ra7 Rxc2 Rxd7"),
              StartsWith("Allows Rxa6, which wins a knight"));
}

TEST(Material, ALineThatStopsBeforeTheRecapture) {
  EXPECT_EQ(Refuted(GameOf("e4 e5 Qh5 Nc6"), "Bc4", "Qxe5+"),
            "Loses a queen for a pawn (Qxe5+ Nxe5).");
}

TEST(Material, ASacrificeThatWinsOnlyPawnsBack) {
  EXPECT_EQ(
      Why(From("r5k1/pppn2pp/4n3/4Pr2/8/5N2/PPP3PP/R1B1R1K1 b"), "Re8 Bd2", -80,
          "Rxf3 gxf3 Nd4 Re4 Nxf3+ Kg2 Nfxe5", -300)
          .text,
      "Gives up the exchange (Rxf3 gxf3), and gets too little in return.");
}

TEST(Material, APieceNotTakenThoughTheLinesEndLevel) {
  EXPECT_EQ(Why(From("4k3/8/8/n6b/8/8/8/R3K2R w"), "Rxa5 Bg6", 600,
                "Kf2 Nc4 Rxh5", 300)
                .text,
            "Misses Rxa5, which takes the knight on a5 (Rxa5 Bg6).");
}

TEST(Material, NotTaken) {
  const Reason reason = Why(GameOf("e4 d5 Qg4"), "Bxg4", 900, "e6", 0);
  EXPECT_EQ(reason.cause, Cause::kMaterialMissed);
  EXPECT_EQ(reason.text, "Misses Bxg4, which wins a queen.");
}

TEST(Material, WhatBothMovesLoseIsNoReason) {
  EXPECT_THAT(Why(From("r3k3/2N4p/8/8/8/8/P6P/4K3 b"), "Kd7 Nxa8", -300,
                  "Kf7 Nxa8", -450)
                  .text,
              Not(HasSubstr("rook")));
}

TEST(Material, APieceThatFallsEitherWayCouldHaveBeenPaidFor) {
  EXPECT_THAT(Refuted(From("2r2k1r/ppB3p1/4pnn1/1B6/1b2P2p/2N5/PP3PPP/R3K2R w"),
                      "e5 Bxc3+ bxc3 Rxc7 exf6 Rxc3 fxg7+", "Rc1 Rxc7"),
              HasSubstr("e5 would have got the knight on f6 for it"));
}

TEST(Material, WhatFallsAfterBothMovesIsNoReason) {
  EXPECT_THAT(Why(From("r5k1/p4pp1/1p2p2p/6q1/P7/2R5/1Pp1Q3/5RK1 w"),
                  "Qg2 Qd8 Qxc2", 220, "Kh2 Rd8 Rxc2 Rd4 Qf3 Rxa4", 110)
                  .text,
              Not(HasSubstr("wins a pawn")));
  // The knight has no square, whatever Black does.
  EXPECT_THAT(
      Why(From("r2q1rk1/1p3ppp/p2b4/P1p1pP2/2P1PnQ1/2N1B3/1P4PP/R4RK1 b"),
          "b5 Rad1", -150, "Qd7 g3 h5 Qd1 Qd8 gxf4", -400)
          .text,
      Not(HasSubstr("wins a knight")));
}

TEST(Material, APawnIsNotWonIfAnotherDefenceKeepsIt) {
  const auto why = [](int score_if_kept) {
    const auto probe = [&](const Position& position,
                           const std::vector<Move>& candidates) {
      if (position.key() != GameOf("e4 e5 Nf3").position().key()) return Line();
      return candidates.empty()
                 ? Line{GameOf("Bc5 Nxe5", position).moves(), -100}
                 : Line{GameOf("Nc6", position).moves(), score_if_kept};
    };
    return Why(GameOf("e4 e5"), "Nf3 Bc5 Nxe5", 100, "a3 Nf6", 0, probe).text;
  };
  EXPECT_THAT(why(-300), StartsWith("Misses Nf3, which wins a pawn"));
  EXPECT_THAT(why(-100), Not(HasSubstr("wins a pawn")));
}

TEST(Material, TheWrongPieceTakes) {
  EXPECT_THAT(
      Refuted(From("3r2k1/5ppp/8/8/3n4/2P5/5PPP/3Q2K1 w"), "cxd4",
              "Qxd4 Rxd4 cxd4"),
      StartsWith("Takes with the wrong piece: the queen on d1 instead "
                 "of the pawn on c3. Loses a queen for a rook and a knight"));
}

TEST(Threats, OneThatStoodBeforeTheMoveIsIgnoredAndANewOneAllowed) {
  const Reason ignored = Why(From("r3k3/7p/8/2PN4/8/8/7P/4K3 b"), "Kd7", 100,
                             "h6 Nc7+ Kd7 Nxa8", -400);
  EXPECT_EQ(ignored.cause, Cause::kThreatIgnored);
  EXPECT_EQ(ignored.text,
            "Does not meet the threat of Nc7+, which wins a rook (Nc7+ Kd7 "
            "Nxa8). Nc7+ forks the king on e8 and the rook on a8.");
  EXPECT_EQ(
      Refuted(From("r7/6p1/3k4/8/8/8/6PP/3B2K1 b"), "Ra1", "Kd5 Bf3+ Kd4 Bxa8"),
      "Allows Bf3+, which wins a rook (Bf3+ Kd4 Bxa8). Bf3+ skewers the "
      "king on d5 and the rook on a8.");
}

TEST(Tactics, PinAndWhatItWins) {
  // The pawn that falls later is no part of the tactic.
  EXPECT_EQ(Refuted(GameOf("e4 d5 exd5 Qxd5 Nc3"), "Qa5",
                    "Qc6 Bb5 Bd7 Bxc6 Nxc6 Qf3 Nf6 d3 g5 Bxg5"),
            "Allows Bb5, which wins a queen for a bishop (Bb5 Bd7 Bxc6 Nxc6). "
            "Bb5 pins the queen on c6 to the king on e8.");
}

TEST(Tactics, DiscoveredAttack) {
  // The trap in the Advance French.
  EXPECT_THAT(
      Refuted(
          GameOf("e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 Bd3 cxd4 cxd4 Nxd4 Nxd4"),
          "Bc5", "Qxd4 Bb5+ Bd7 Bxd7+ Kxd7 Qxd4"),
      HasSubstr("Bb5+ opens a discovered attack by the queen on d1 on the "
                "queen on d4."));
  // The trap in the Petroff.
  EXPECT_THAT(Refuted(GameOf("e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2"), "Qe7",
                      "Nf6 Nc6+ Be7 Nxd8 Kxd8"),
              HasSubstr("Nc6+ gives a discovered check from the queen on e2"));
}

TEST(Tactics, TrappedPiece) {
  // As in the first game of Spassky against Fischer.
  EXPECT_THAT(Refuted(From("6k1/5ppp/3b4/8/8/3N4/5PPP/5K2 b"), "Kf8",
                      "Bxh2 g3 h5 Kg2 h4 Kxh2"),
              HasSubstr("After g3 h5, Kg2 traps the bishop on h2."));
}

TEST(Tactics, Defenders) {
  EXPECT_THAT(
      Refuted(From("6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 b"), "Be6",
              "h6 Bxf6 gxf6 Rxd5"),
      HasSubstr(
          "Bxf6 removes the knight on f6, the defender of the bishop on d5."));
  EXPECT_THAT(Refuted(From("3qk3/p4ppp/8/8/2B5/8/5PPP/3Q2K1 b"), "Qxd1+",
                      "a6 Bxf7+ Kxf7 Qxd8"),
              HasSubstr("Bxf7+ shows that the king on e8 is overloaded, as it "
                        "also defends the queen on d8."));
  EXPECT_THAT(
      Refuted(From("3qk3/p5pp/5P2/8/8/8/5PPP/3Q2K1 b"), "Qxd1#",
              "a6 f7+ Kxf7 Qxd8"),
      HasSubstr(
          "f7+ deflects the king on e8 from the defence of the queen on d8."));
}

TEST(Endings, TheOpposition) {
  EXPECT_EQ(Why(From("8/4k3/8/8/3K4/4P3/8/8 w"), "Ke5", 900, "Ke4 Ke6", 0).text,
            "Allows Ke6, which takes the opposition.");
}

TEST(Endings, TheSquare) {
  EXPECT_EQ(Why(From("8/8/8/P3k3/8/8/8/7K b"), "Kd6", 0, "Ke4 a6", -900).text,
            "By the rule of the square, the king can no longer catch the pawn "
            "on a5.");
}

TEST(Endings, ATradeIntoALostPawnEnding) {
  EXPECT_EQ(
      Why(From("3r2k1/8/8/3RK3/4P3/8/8/8 b"), "Ra8", 0, "Rxd5+ Kxd5", -900)
          .text,
      "Trades into a lost pawn ending (Kxd5).");
}

TEST(Endings, ATradeThatTheReplyOffers) {
  EXPECT_EQ(Why(From("1r6/5p2/3R4/K6p/PPk4p/8/5PP1/8 b"), "Rg8 b5", -280,
                "Rxb4 Rb6 Rxb6 Kxb6", -550)
                .text,
            "Trades into a lost pawn ending (Rb6 Rxb6 Kxb6).");
}

TEST(Endings, AMissedTradeIntoAWonPawnEnding) {
  EXPECT_THAT(Why(From("8/1r4pp/Rp1k1p2/PPp5/2p5/5K2/2P3PP/8 w"),
                  "Rxb6+ Rxb6 axb6", 300, "axb6 Ke5", 0)
                  .text,
              HasSubstr("Misses Rxb6+, which trades into a won pawn ending"));
}

TEST(Endings, ZugzwangNeedsProofThatAPassWouldHold) {
  const auto why = [](int score_after_pass) {
    return Why(From("8/8/2K5/3p4/3P1k2/8/8/8 b"), "Ke3 Kxd5", 0,
               "Ke4 Kc5 Kf5 Kxd5", -900,
               [&](const Position&, const std::vector<Move>&) {
                 return Line{{}, score_after_pass};
               })
        .text;
  };
  EXPECT_EQ(why(-900), "Allows Kc5, which puts Black in zugzwang.");
  EXPECT_THAT(why(900), Not(HasSubstr("zugzwang")));
}

TEST(Positional, DoubledPawnsMatterOnlyIfTheScoreReturnsWithoutThem) {
  const Game game = GameOf("e4 e5 Nf3 d6 Nc3 Nc6 Bb5");
  const Position repaired =
      Fen("r1bqkbnr/1pp2ppp/p2p4/4p3/4P3/2N2N2/PPPP1PPP/R1BQK2R w KQkq");
  const auto why = [&](int whites_score_once_repaired) {
    return Why(game, "Bd7 O-O", 0, "a6 Bxc6+ bxc6", -100,
               [&](const Position& position, const std::vector<Move>&) {
                 if (position.board() == repaired.board())
                   return Line{{}, whites_score_once_repaired};
                 return Line{{}, position.turn() == kWhite ? 100 : -100};
               })
        .text;
  };
  EXPECT_EQ(why(0),
            "Allows Bxc6+, which leaves the pawn on c6 doubled (Bxc6+ bxc6).");
  EXPECT_THAT(why(100), Not(HasSubstr("doubled")));
}

TEST(Positional, APlainAttackOnlyGainsTime) {
  EXPECT_EQ(Why(GameOf("e4 e5"), "Nf3 Nc6", 40, "Qg4 Nf6 Qe2 Nc6", -100).text,
            "Allows Nf6, which gains time by attacking the queen on g4 (Nf6 "
            "Qe2 Nc6).");
}

TEST(Positional, ATradeIsNamedWithWhatItIsGoodFor) {
  // Black is a rook up, and under attack.
  const Game game =
      From("r3r1k1/pbp3bn/1p1p1qQ1/4pP2/4P3/2NP1R1N/PPP1B1PP/6K1 b");
  const auto others_fail = [](const Position& position,
                              const std::vector<Move>&) {
    return Line{{}, position.turn() == kBlack ? 100 : -100};
  };
  EXPECT_EQ(Why(game, "Qxg6 fxg6", 400, "Re7 Qg3", 100, others_fail).text,
            "Misses Qxg6, which trades the queen on f6 for the queen on g6 "
            "while Black is ahead in material (Qxg6 fxg6).");
}

TEST(Positional, TheBishopPairAndDoubledPawns) {
  EXPECT_THAT(
      Why(GameOf("e4 e5 Nf3 Nc6 Bb5 Nge7"), "Nc3 g6", 60, "Bxc6 Nxc6", -60)
          .text,
      HasSubstr("That gives up the bishop pair."));
  EXPECT_THAT(
      Why(GameOf("d4 Nf6 Bg5 e6 Bxf6"), "Qxf6 Nf3", 40, "gxf6 Nf3", -80).text,
      HasSubstr("That leaves the pawn on f6 doubled."));
}

TEST(Endings, ARecaptureThatTradesIntoAPawnEnding) {
  EXPECT_THAT(Why(From("5k2/pp3pp1/2pq2p1/3pr3/3P4/2P3QP/PP3PP1/6K1 w"),
                  "dxe5 Qe6", 0, "Qxe5 Qxe5 dxe5 g5", -250)
                  .text,
              HasSubstr("Trades into a lost pawn ending (Qxe5 dxe5)."));
}

TEST(Positional, CapturesThatLeaveAPassedPawn) {
  EXPECT_EQ(Why(From("5rk1/p1r2p2/1p2p1pp/4P1q1/3PQ1Pn/3B1P2/PP2NK1P/6R1 b"),
                "Qd2 Qe3 Qxe3+ Kxe3", 70, "f5 gxf5 Qxf5 Qxf5 exf5 d5", -220)
                .text,
            "Allows gxf5, which makes the pawn on d4 a passed pawn (gxf5 Qxf5 "
            "Qxf5 exf5 d5).");
}

TEST(Positional, ACaptureThatBreaksUpTheKingsPawns) {
  EXPECT_THAT(
      Why(From("r3k2r/2p2ppp/p2p1q2/bp1Bn3/3pP1b1/2P2N2/PP3PPP/R1BQ1RK1 w kq"),
          "Bg5 Qxg5 Nxg5 Bxd1 Bxa8", 0, "Bxa8 Nxf3+ gxf3 Bxf3 Qd2", -260)
          .text,
      HasSubstr("Nxf3+, which breaks up the pawns in front of the king on g1"));
}

TEST(Positional, ChecksThatEndLevelAreADraw) {
  EXPECT_EQ(Why(From("7r/3k4/2r1p3/P2pP3/4p3/2q5/6QN/6RK b"), "Rc7", 150,
                "Rh3 Qg7+ Kc8 Qg8+ Kb7", 0)
                .cause,
            Cause::kDrawAllowed);
}

TEST(Endings, AKingThatMarchesIn) {
  EXPECT_EQ(Why(From("8/pp3k2/5n2/8/8/8/PP6/N5K1 w"), "Kf2 Nd5", 0,
                "Kh2 Ke6 Kg3 Kd5", -150)
                .cause,
            Cause::kEndgame);
}

TEST(Positional, SilenceWhereNoClaimHolds) {
  // Two orders of the same moves.
  const Reason reason = Why(Game(), "e4 e6 d4", 60, "d4 e6 e4", 0);
  EXPECT_EQ(reason.cause, Cause::kUnexplained);
  EXPECT_EQ(reason.text, "Best was e4 (e4 e6 d4).");
}

}  // namespace
}  // namespace basil
