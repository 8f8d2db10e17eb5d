#include <algorithm>
#include <set>
#include <thread>

#include "engine/board/movegen.h"
#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"
#include "engine/notation/testing.h"
#include "engine/search/searcher.h"
#include "engine/search/time_budget.h"
#include "engine/tablebase/testing.h"
#include "eval/models/models.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using std::chrono_literals::operator""ms;

class SearchTest : public testing::Test {
 protected:
  SearchResult Search(const char* fen, const Limits& limits) {
    return searcher_.Search(Game(Fen(fen)), limits);
  }

  Searcher searcher_{LoadModel(kDefaultModel).value(), 1};
};

// Legal's mate and Morphy's opera game.
TEST_F(SearchTest, FindsFamousMatesWithTheirWholeLines) {
  for (const char* fen :
       {"rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P3/2N5/PPPP1PPP/R1BbK2R w KQkq -",
        "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k -"}) {
    const SearchResult result = Search(fen, {.mate = 2});
    EXPECT_EQ(result.score, MateIn(3));
    Game game(Fen(fen));
    for (const Move move : result.lines[0].moves) game.Play(move);
    EXPECT_EQ(game.outcome().value().ending, Ending::kCheckmate);
  }
}

// Whether the mover can mate in `moves`, by the definition alone.
bool CanMate(const Position& position, int moves) {
  return moves > 0 && std::ranges::any_of(LegalMoves(position), [&](Move move) {
           const Position next = position.After(move);
           const MoveList replies = LegalMoves(next);
           if (replies.empty()) return next.InCheck();
           return std::ranges::all_of(replies, [&](Move reply) {
             return CanMate(next.After(reply), moves - 1);
           });
         });
}

TEST_F(SearchTest, GoMateFindsEveryShortMate) {
  int mates = 0;
  for (const Position& position : RandomPositions(1500)) {
    if (position.halfmove_clock() > 90 || !CanMate(position, 2)) continue;
    ++mates;
    EXPECT_EQ(searcher_.Search(Game(position), {.mate = 2}).score,
              MateIn(CanMate(position, 1) ? 1 : 3))
        << ToFen(position);
  }
  EXPECT_GT(mates, 10);
}

// Morphy's problem: 1. Ra6 threatens nothing, but every reply allows mate.
TEST_F(SearchTest, FindsAMateByZugzwang) {
  for (const Limits& limits : {Limits{.mate = 2}, Limits{.nodes = 100'000},
                               Limits{.mate = 2, .lines = 3}}) {
    searcher_.Clear();
    const SearchResult result = Search("kbK5/pp6/1P6/8/8/8/8/R7 w", limits);
    EXPECT_EQ(ToUci(result.best_move), "a1a6");
    EXPECT_EQ(result.score, MateIn(3));
    EXPECT_EQ(std::ssize(result.lines), limits.lines);
  }
}

TEST_F(SearchTest, RookPawnsWithoutTheRightBishopDraw) {
  for (const char* fen :
       {"k7/8/8/P7/P7/8/3B4/4K3 w", "8/8/6k1/8/7P/7P/7P/4K3 w",
        "4k3/2b5/8/7p/7p/8/5K2/8 w"}) {
    EXPECT_EQ(Search(fen, {.depth = 16}).score, kDrawScore) << fen;
  }
}

// Lasker and Reichhelm's study needs a sound hash table.
TEST_F(SearchTest, SolvesFine70) {
  const SearchResult result =
      Search("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w", {.nodes = 300'000});
  EXPECT_EQ(ToUci(result.best_move), "a1b1");
}

// Passing would save the defender in each. They are from the Chess Programming
// Wiki's null move test positions.
// No position of king and rook takes more than 16 moves, but the search need
// not find the shortest mate.
TEST_F(SearchTest, AnnouncesTheRooksMateAndStandsByIt) {
  for (const char* fen : {"8/8/8/8/2k5/8/8/KR6 w", "7K/8/4k3/8/5R2/8/8/8 w"}) {
    ASSERT_TRUE(searcher_.SetHashSize(16));
    int shown = 0;
    const SearchResult result =
        searcher_.Search(Game(Fen(fen)), {.nodes = 3'000'000}, {},
                         [&](const SearchResult& iteration) {
                           if (IsMate(shown)) EXPECT_GE(iteration.score, shown);
                           shown = iteration.score;
                         });
    EXPECT_TRUE(IsMate(result.score)) << fen << ": " << result.score;
  }
}

TEST_F(SearchTest, AnExactDrawIsNotSearchedOut) {
  // The bishop does not control the pawns' corner.
  const SearchResult result =
      Search("7k/8/7P/8/8/3B4/7P/6K1 w", {.nodes = 200'000});
  EXPECT_EQ(result.score, 0);
  EXPECT_GT(result.lines[0].depth, 40);
}

TEST_F(SearchTest, AWallOfPawnsSinksTowardADraw) {
  const char* const wall = "8/8/k7/p1p1p1p1/P1P1P1P1/8/8/K4B2 w";
  const int shallow = Search(wall, {.depth = 8}).score;
  EXPECT_LT(Search(wall, {.nodes = 3'000'000}).score, shallow * 3 / 4);
}

TEST_F(SearchTest, OnlyADeadDrawIsCertain) {
  const auto certain = [&](const char* fen) {
    return Search(fen, {.depth = 8}).lines[0].certain_draw;
  };
  EXPECT_TRUE(certain("8/8/4k3/8/8/4K3/8/8 w"));
  EXPECT_TRUE(certain("k7/8/8/8/8/8/P7/K7 w"));
  EXPECT_FALSE(certain("r3k3/8/8/8/8/8/8/4K2R w"));
}

TEST_F(SearchTest, NullMovesDoNotHideAZugzwang) {
  for (const auto& [fen, best] :
       {std::pair("8/8/p1p5/1p5p/1P5p/8/PPP2K1p/4R1rk w", "e1f1"),
        {"1q1k4/2Rr4/8/2Q3K1/8/8/8/8 w", "g5h6"}}) {
    searcher_.Clear();
    EXPECT_EQ(ToUci(Search(fen, {.nodes = 1'500'000, .depth = 30}).best_move),
              best)
        << fen;
  }
}

TEST_F(SearchTest, TheLoserTakesAThirdOccurrenceButNotASecond) {
  const Position start = Fen("1n2k3/8/8/8/8/8/8/QR2K1N1 w");
  const SearchResult third = searcher_.Search(
      GameOf("Nf3 Nc6 Ng1 Nb8 Nf3 Nc6 Ng1", start), {.depth = 6});
  EXPECT_EQ(third.score, kDrawScore);
  EXPECT_EQ(third.lines[0].moves.size(), 1);
  searcher_.Clear();
  EXPECT_LT(searcher_.Search(GameOf("Nf3 Nc6 Ng1", start), {.depth = 6}).score,
            -500);
}

TEST_F(SearchTest, AFinishedGameHasAScoreAndNoMove) {
  const SearchResult mated = searcher_.Search(GameOf("f3 e5 g4 Qh4"), {});
  EXPECT_EQ(mated.best_move, kNoMove);
  EXPECT_EQ(mated.score, MatedIn(0));
}

TEST_F(SearchTest, OneThreadIsDeterministic) {
  const SearchResult first = searcher_.Search(Game(), {.depth = 9});
  searcher_.Search(GameOf("e4 c5"), {.depth = 9});
  searcher_.Clear();
  const SearchResult again = searcher_.Search(Game(), {.depth = 9});
  EXPECT_EQ(again.nodes, first.nodes);
  EXPECT_EQ(again.lines[0].moves, first.lines[0].moves);
}

TEST_F(SearchTest, ObeysNodeLimitsButFinishesDepthOne) {
  for (uint64_t nodes = 5000; nodes < 5100; ++nodes)
    EXPECT_EQ(searcher_.Search(Game(), {.nodes = nodes}).nodes, nodes);
  EXPECT_EQ(searcher_.Search(Game(), {.nodes = 1}).depth, 1);
}

TEST_F(SearchTest, DepthOneEndsPromptlyAmongThirtyQueens) {
  const SearchResult result =
      Search("qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w", {.nodes = 1});
  EXPECT_NE(result.best_move, kNoMove);
  EXPECT_LT(result.nodes, 5000);
}

TEST_F(SearchTest, ARestrictedSearchDoesNotMisleadTheNext) {
  const Position start =
      Fen("r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq -");
  searcher_.Search(GameOf("Nf6 gxf6", start),
                   {.depth = 11, .search_moves = {{kA2, kA3}}});
  EXPECT_EQ(searcher_.Search(Game(start), {.depth = 10}).score, MateIn(3));
}

TEST_F(SearchTest, MultiPvLinesAreDistinctAndSorted) {
  const SearchResult result =
      searcher_.Search(Game(), {.depth = 5, .lines = 99});
  std::set<uint16_t> firsts;
  for (const Line& line : result.lines) firsts.insert(line.moves[0].bits());
  EXPECT_EQ(firsts.size(), 20);
  EXPECT_TRUE(
      std::ranges::is_sorted(result.lines, std::greater(), &Line::score));
}

TEST_F(SearchTest, LinesAreLegalAndMatesComplete) {
  for (const Position& position : RandomPositions(500)) {
    const SearchResult result =
        searcher_.Search(Game(position), {.nodes = 2000});
    if (result.lines.empty()) continue;
    Game game(position);
    for (const Move move : result.lines[0].moves) {
      ASSERT_TRUE(IsLegal(game.position(), move)) << ToFen(position);
      game.Play(move);
    }
    if (!IsDecisive(result.score)) continue;
    ASSERT_EQ(std::ssize(game.moves()), kMate - std::abs(result.score))
        << ToFen(position);
    ASSERT_EQ(game.outcome().value().ending, Ending::kCheckmate);
  }
}

TEST_F(SearchTest, MatesABareKingWithinFiftyMoves) {
  for (const char* fen : {"8/8/8/4k3/8/8/8/R3K3 w", "8/K1B4k/8/8/8/5B2/8/8 w",
                          "k6K/8/3B4/3N4/8/8/8/8 w"}) {
    Game game(Fen(fen));
    while (!game.outcome()) {
      game.Play(searcher_.Search(game, {.nodes = 20'000}).best_move);
    }
    EXPECT_EQ(game.outcome().value().result, Result::kWhiteWins) << fen;
  }
}

TEST_F(SearchTest, ThreadsStopOnASignal) {
  searcher_.SetThreads(4);
  SearchSignals signals;
  const SearchResult result =
      searcher_.Search(Game(), {}, signals, [&](const SearchResult& so_far) {
        if (so_far.depth == 9) signals.stop = true;
      });
  EXPECT_TRUE(IsLegal(Position::Start(), result.best_move));
}

class TablebaseSearchTest : public SearchTest {
 protected:
  TablebaseSearchTest() { searcher_.SetTablebase(tables_); }

  std::shared_ptr<FakeTablebase> tables_ = std::make_shared<FakeTablebase>();
};

TEST_F(TablebaseSearchTest, GivesUpTheQueenForAWonTable) {
  const char* fen = "r3k3/p7/8/8/8/8/8/Q3K3 w";
  const SearchResult result = Search(fen, {.depth = 4});
  EXPECT_EQ(ToUci(result.best_move), "a1a7");
  EXPECT_EQ(result.score, kTablebaseWin - 1);
  EXPECT_GT(result.tablebase_hits, 0);
  searcher_.Clear();
  EXPECT_EQ(Search(fen, {.depth = 4, .tablebase_pieces = 0}).tablebase_hits, 0);
}

TEST_F(TablebaseSearchTest, FindsAMateBeyondTheCapture) {
  EXPECT_EQ(Search("r5k1/8/6K1/8/8/7p/8/R7 w", {.depth = 4}).score, MateIn(1));
}

TEST_F(TablebaseSearchTest, RanksOverruleTheSearchAndKeepEveryMove) {
  tables_->dtz = [](Move move) { return move == Move(kE1, kF1) ? 9 : 0; };
  const SearchResult result =
      Search("r3k3/8/8/8/8/8/8/Q3K3 w", {.depth = 4, .lines = 99});
  EXPECT_EQ(ToUci(result.best_move), "e1f1");
  EXPECT_EQ(result.score, kTablebaseWin);
  EXPECT_EQ(result.lines.size(), 22);
  EXPECT_EQ(ToUci(result.lines[1].moves[0]), "a1a8");
  EXPECT_EQ(result.lines[1].score, kDrawScore);
}

TEST(TableTest, MateScoresFollowThePly) {
  Table table(1);
  table.Store(42, 3, {.score = MateIn(7), .bound = kExactBound});
  EXPECT_EQ(table.Probe(42, 5).score, MateIn(9));
  EXPECT_EQ(table.Probe(43, 5).bound, kNoBound);
}

TEST(TableTest, AnEstimateDoesNotReplaceAProofOfMate) {
  Table table(1);
  table.Store(7, 0, {.score = MateIn(9), .depth = 1, .bound = kLowerBound});
  table.Store(7, 0, {.score = 300, .depth = 20, .bound = kExactBound});
  EXPECT_EQ(table.Probe(7, 0).score, MateIn(9));
}

TEST(TableTest, AFailLowKeepsTheOldMove) {
  Table table(1);
  table.Store(42, 0, {.move = {kE2, kE4}, .score = 9, .bound = kLowerBound});
  table.Store(42, 0, {.score = -9, .depth = 2, .bound = kUpperBound});
  EXPECT_EQ(table.Probe(42, 0).move, Move(kE2, kE4));
  EXPECT_EQ(table.Probe(42, 0).score, -9);
}

// Small keys share the first bucket.
TEST(TableTest, EvictsTheShallowestAndSurvivesAFailedResize) {
  Table table(1);
  for (const int depth : {5, 2, 7, 3}) {
    table.Store(depth, 0, {.score = 0, .depth = depth, .bound = kExactBound});
  }
  EXPECT_FALSE(table.Resize(Table::kMaxMegabytes + 1));
  for (const int depth : {5, 7, 3})
    EXPECT_EQ(table.Probe(depth, 0).depth, depth);
  EXPECT_EQ(table.Probe(2, 0).bound, kNoBound);
}

TEST(TimeBudgetTest, NeverSpendsTheIncrementOrTheOverhead) {
  const TimeBudget short_clock(
      {.clock = 100ms, .increment = 5000ms, .overhead = 30ms});
  EXPECT_LT(short_clock.hard_limit(), 70ms);
  EXPECT_EQ(TimeBudget({.clock = -5ms}).hard_limit(), 0ms);
  EXPECT_EQ(TimeBudget({.move_time = 100ms, .overhead = 30ms}).hard_limit(),
            70ms);
}

TEST(TimeBudgetTest, HardChoicesGetMoreTime) {
  const TimeBudget budget({.clock = 60'000ms});
  const auto easy = budget.SoftLimit({.stable_iterations = 9});
  EXPECT_GT(budget.SoftLimit({.stable_iterations = 0}), easy);
  EXPECT_GT(budget.SoftLimit({0.3, 9}), easy);
  EXPECT_GT(budget.SoftLimit({1, 9, 50}), easy);
}

}  // namespace
}  // namespace basil
