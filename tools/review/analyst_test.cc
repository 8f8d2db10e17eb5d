#include "tools/review/analyst.h"

#include <memory>
#include <regex>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "engine/base/random.h"
#include "engine/board/movegen.h"
#include "engine/notation/move_text.h"
#include "engine/notation/testing.h"
#include "engine/tablebase/testing.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/review/saved_review.h"
#include "tools/review/story.h"

namespace basil {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// The reasons follow the search's lines, which each new network would change.
GameReview Reviewed(const Game& game, uint64_t nodes,
                    std::shared_ptr<const Tablebase> tables = {}) {
  const AnalysisSettings settings = {.model = *LoadModel("handcrafted"),
                                     .limits = {.nodes = nodes},
                                     .hash_megabytes = 1,
                                     .tablebase = std::move(tables)};
  GameReview review;
  review.game.start = game.start();
  for (const Move move : game.moves())
    review.game.main_line.moves.push_back({move});
  const SearchSignals signals;
  EXPECT_TRUE(Analyst(settings, signals).Analyse(review));
  return review;
}

ReviewedMove Verdict(absl::string_view fen, absl::string_view move,
                     std::shared_ptr<const Tablebase> tables = {}) {
  return Reviewed(GameOf(move, Fen(fen)), 100'000, std::move(tables))
      .moves.at(0);
}

std::string ReasonFor(absl::string_view fen, absl::string_view move) {
  const ReviewedMove verdict = Verdict(fen, move);
  return verdict.mistake ? verdict.mistake->reason.text : "no mistake";
}

TEST(Reasons, APawnThatIsTakenAnywayBecomesAQueen) {
  const ReviewedMove verdict =
      Verdict("8/3r2k1/7p/8/P4P1P/1P4P1/3pBPK1/8 b", "d1=N");
  ASSERT_TRUE(verdict.mistake);
  EXPECT_EQ(ToSan(verdict.before, verdict.mistake->better.front()), "d1=Q");
}

TEST(Reasons, ThatWereOnceWrong) {
  EXPECT_THAT(
      ReasonFor("r1b2rk1/p1p3pp/2pb4/4qp2/4p3/4N3/PPPPQPPP/R1B2RK1 w", "Qc4+"),
      HasSubstr("Allows Be6, which threatens both Qxh2# and Bxc4."));
  EXPECT_THAT(
      ReasonFor("3q1rk1/p2n2pp/3Qpn2/p1p2p2/2PP4/B1P1P1P1/4NPKP/1r1R4 w",
                "Rxb1"),
      AllOf(HasSubstr("in-between move Qxe6+, which takes the pawn on e6"),
            Not(HasSubstr("rook"))));
  EXPECT_THAT(
      ReasonFor("1r1q1rk1/p2n2pp/1pQppn2/P1p2p2/2PP4/B1P1P1P1/4NPKP/1R1R4 b",
                "bxa5"),
      AllOf(HasSubstr("the pawn on d6"), HasSubstr("Qxd6")));
  EXPECT_THAT(
      ReasonFor("r3r1k1/pbp3bn/1p1p1qQ1/4pP2/4P3/2NP1R1N/PPP1B1PP/6K1 b",
                "Re7"),
      StartsWith(
          "Misses Qxg6, which trades the queen on f6 for the queen on g6"));
  EXPECT_THAT(
      ReasonFor("r1bqkb1r/ppp2ppp/2n5/3pp3/2B1N3/5N2/PPPP1PPP/R1BQK2R w KQkq",
                "Bb5"),
      HasSubstr("Bd3 is ready to take back with Bxe4"));
}

// Mostly a shallow search's moves, so that the slips look like a player's.
Game SloppyGame(uint64_t seed) {
  Random random(seed);
  Searcher searcher(*LoadModel("handcrafted"), 1);
  Game game(seed % 2 ? Position::Start()
                     : *Position::FromSetup(
                           Chess960Setup(random.Below(kChess960Count))));
  while (!game.outcome() && game.moves().size() < 100) {
    const MoveList moves = LegalMoves(game.position());
    game.Play(random.Below(6) == 0
                  ? moves[random.Below(moves.size())]
                  : searcher.Search(game, {.depth = 2}).best_move);
  }
  return game;
}

// Checks a claim against the board, and adds its pieces to `seen`, as "ng8".
void CheckClaim(const ReviewedMove& move, const Claim& claim,
                std::set<std::string>& seen) {
  const std::string& text = move.mistake->reason.text;
  std::vector<Position> boards = {move.before};
  for (const Move step : claim.line) {
    ASSERT_TRUE(IsLegal(boards.back(), step));
    boards.push_back(boards.back().After(step));
  }
  for (const auto& [piece, square, plies] : claim.pieces) {
    ASSERT_NE(piece, kNoPiece);
    EXPECT_EQ(boards.at(plies).at(square), piece);
    seen.insert(absl::ascii_tolower(PieceLetter(piece)) + SquareName(square));
    // The reader is told every move that leads there.
    for (int ply = claim.line.front() == move.move; ply < plies; ++ply)
      EXPECT_THAT(text, HasSubstr(ToSan(boards[ply], claim.line[ply])));
    if (claim.kind == ClaimKind::kFork) {
      EXPECT_TRUE(
          Contains(boards.back().AttackersOf(square, boards.back().occupied()),
                   claim.line.back().to()));
    }
  }
  for (const Move threat : claim.threats) {
    Position passed = boards.back();
    ASSERT_FALSE(passed.InCheck());
    passed.Pass();
    EXPECT_TRUE(IsLegal(passed, threat));
  }
}

TEST(Reasons, NameOnlyWhatIsOnTheBoard) {
  const std::regex named(
      "(pawn|knight|bishop|rook|queen|king) on ([a-h][1-8])");
  std::set<ClaimKind> kinds;
  int names = 0;
  for (uint64_t seed = 1; seed <= 30; ++seed) {
    for (const ReviewedMove& move : Reviewed(SloppyGame(seed), 1000).moves) {
      if (!move.mistake) continue;
      const std::string& text = move.mistake->reason.text;
      SCOPED_TRACE(ToFen(move.before) + " " + move.Label() + ": " + text);
      EXPECT_THAT(text, AllOf(Not(HasSubstr("{")), Not(HasSubstr("  "))));
      std::set<std::string> seen;
      for (const Claim& claim : move.mistake->reason.claims) {
        kinds.insert(claim.kind);
        CheckClaim(move, claim, seen);
      }
      for (std::sregex_iterator it(text.begin(), text.end(), named), end;
           it != end; ++it, ++names) {
        const char letter = it->str(1) == "knight" ? 'n' : it->str(1)[0];
        EXPECT_TRUE(seen.contains(letter + it->str(2))) << it->str();
      }
    }
  }
  EXPECT_GT(names, 100);
  EXPECT_GT(kinds.size(), 25);
}

TEST(Merits, BestOnlyAndSacrifice) {
  // Morphy's queen sacrifice at the opera.
  EXPECT_EQ(
      Verdict("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k", "Qb8+").merit,
      Merit::kSacrifice);
  // Only the fork saves White.
  EXPECT_EQ(Verdict("q3k3/7p/8/3N4/8/8/6PP/6K1 w", "Nc7+").merit,
            Merit::kOnlyMove);
  EXPECT_EQ(Verdict("q3k3/7p/8/3N4/8/8/6PP/6K1 w", "h3").merit, std::nullopt);
  // Taking a free queen is best, but no feat.
  EXPECT_EQ(Verdict("q7/2Nk3p/8/8/8/8/6PP/6K1 w", "Nxa8").merit, Merit::kBest);
}

// Says that White wins while its king is on the first rank, and else draws.
struct FirstRankTables : FakeTablebase {
  std::optional<Wdl> ProbeWdl(const Position& position) const override {
    return RankOf(position.king(kWhite)) == 0
               ? FakeTablebase::ProbeWdl(position)
               : Wdl::kDraw;
  }
};

TEST(Tablebases, OverruleTheSearchBothWays) {
  const auto tables = std::make_shared<FirstRankTables>();
  constexpr const char* kRookUp = "8/8/8/4k3/8/8/8/R3K3 w";
  EXPECT_FALSE(Verdict(kRookUp, "Ke2").mistake);
  const ReviewedMove thrown = Verdict(kRookUp, "Ke2", tables);
  ASSERT_TRUE(thrown.mistake);
  EXPECT_EQ(thrown.mistake->severity, Severity::kBlunder);
  EXPECT_THAT(thrown.mistake->reason.text,
              HasSubstr("turns a win into a draw"));
  EXPECT_EQ(RankOf(thrown.before.After(thrown.mistake->better[0]).king(kWhite)),
            0);

  // In a position that the tables call drawn, even the rook may be given away.
  constexpr const char* kDrawn = "8/8/8/4k3/8/4K3/8/3R4 w";
  EXPECT_TRUE(Verdict(kDrawn, "Rd5+").mistake);
  EXPECT_FALSE(Verdict(kDrawn, "Rd5+", tables).mistake);
}

TEST(Story, NamesTheSlipThatDecidedTheGame) {
  EXPECT_THAT(
      StoryOf(Reviewed(GameOf("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"), 10'000)),
      AllOf(StartsWith("The game turned at 3... Nf6, when Black's"),
            HasSubstr("White was clearly better from 3... Nf6 to the end.")));
  EXPECT_EQ(StoryOf(Reviewed(GameOf("e4 e5 Nf3 Nc6"), 10'000)),
            "No single move changed the chances much. Neither side was clearly "
            "better at the end.");
}

TEST(SavedReview, KeepsClaimsAndOpensOneWithout) {
  const GameReview review = Reviewed(GameOf("e4 d5 Qg4"), 10'000);
  nlohmann::json saved = SaveAnalysis(review);
  GameReview restored = {.game = review.game};
  ASSERT_TRUE(RestoreAnalysis(saved, restored));
  EXPECT_EQ(restored.moves[2].mistake->reason.claims.at(0).pieces.at(0).square,
            ParseSquare("g4"));

  saved["moves"][2]["claims"][0]["pieces"][0][1] = 99;
  EXPECT_FALSE(RestoreAnalysis(saved, restored));
  saved["moves"][2].erase("claims");
  ASSERT_TRUE(RestoreAnalysis(saved, restored));
  EXPECT_EQ(restored.moves[2].mistake->reason.text,
            review.moves[2].mistake->reason.text);
}

}  // namespace
}  // namespace basil
