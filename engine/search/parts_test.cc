// The parts of the search that can be tried without searching.

#include <algorithm>
#include <memory>
#include <vector>

#include "engine/base/random.h"
#include "engine/notation/fen.h"
#include "engine/notation/testing.h"
#include "engine/search/counters.h"
#include "engine/search/move_picker.h"
#include "engine/search/repetition.h"
#include "engine/search/vote.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

// A line of frames as the search keeps them, with blank ones before the root.
class FrameLine {
 public:
  explicit FrameLine(const Position& root) {
    history->Clear();
    for (Frame& frame : frames_) frame.continuation = history->AfterPass();
    Enter(root, 0);
  }

  void Play(Move move) {
    top().move = move;
    top().moved = top().position.at(move.from());
    Enter(top().position.After(move), ply_ + 1);
  }
  Frame& top() { return frames_[Frame::kLookBack + ply_]; }

  const std::unique_ptr<MoveHistory> history = std::make_unique<MoveHistory>();

 private:
  void Enter(const Position& position, int ply) {
    ply_ = ply;
    top().position = position;
    top().threats = position.Threats();
    top().ply = top().plies_since_pass = ply;
  }

  std::vector<Frame> frames_ = std::vector<Frame>(64);
  int ply_ = 0;
};

std::vector<Move> Picked(FrameLine& line, Move table_move,
                         MovePicker::Scope scope = MovePicker::kAllMoves) {
  MovePicker picker(line.top(), *line.history, table_move, scope);
  std::vector<Move> moves;
  while (const Move move = picker.Next()) moves.push_back(move);
  return moves;
}

TEST(MovePickerTest, YieldsEveryLegalMoveOnce) {
  Random random(1);
  // The hash move and the killer often come from another position.
  std::vector<Move> seen = {kNoMove};
  for (const Position& position : RandomPositions(400)) {
    const MoveList legal = LegalMoves(position);
    seen.insert(seen.begin(), legal.begin(), legal.end());
    seen.resize(std::min<size_t>(seen.size(), 80));
    FrameLine line(position);
    line.top().killer = seen[random.Below(seen.size())];
    const Move table_move = seen[random.Below(seen.size())];
    std::vector<Move> expected(legal.begin(), legal.end());
    ASSERT_TRUE(std::ranges::is_permutation(Picked(line, table_move), expected))
        << ToFen(position);
    std::erase_if(expected, [&](Move move) { return !position.IsNoisy(move); });
    ASSERT_TRUE(std::ranges::is_permutation(
        Picked(line, table_move, MovePicker::kNoisyOnly), expected))
        << ToFen(position);
  }
}

TEST(MovePickerTest, YieldsTheLikeliestCutoffsFirst) {
  const Position position = Fen("7k/6pp/4p3/1r1p1n2/2P3P1/8/8/K2Q4 w");
  const auto move = [&](const char* text) { return MoveIn(position, text); };
  FrameLine line(position);
  line.top().killer = move("Qd2");
  line.history->RewardQuiet(line.top(), move("Qe1"), 2000);
  const std::vector<Move> moves = Picked(line, move("Ka2"));
  // The hash move, captures by victim, the killer, and history's choice.
  EXPECT_THAT(std::vector(moves.begin(), moves.begin() + 6),
              testing::ElementsAre(move("Ka2"), move("cxb5"), move("gxf5"),
                                   move("cxd5"), move("Qd2"), move("Qe1")));
  EXPECT_EQ(moves.back(), move("Qxd5"));
}

TEST(MovePickerTest, KeepsTheQuietChecksWhenToldToDropTheRest) {
  const Position position = Fen("4k3/8/8/8/8/8/8/R5K1 w");
  FrameLine line(position);
  line.history->RewardQuiet(line.top(), MoveIn(position, "Kg2"), 16'000);
  MovePicker picker(line.top(), *line.history, kNoMove, MovePicker::kAllMoves);
  ASSERT_EQ(picker.Next(), MoveIn(position, "Kg2"));
  picker.KeepOnlyChecks();
  EXPECT_THAT((std::array{picker.Next(), picker.Next(), picker.Next()}),
              testing::UnorderedElementsAre(MoveIn(position, "Ra8"),
                                            MoveIn(position, "Re1"), kNoMove));
}

TEST(RepetitionTest, CanRepeatEqualsTryingEveryMove) {
  Random random(1);
  int repeats = 0;
  for (int game = 0; game < 300; ++game) {
    FrameLine line(Fen("6nk/6pp/8/8/8/8/PP6/KR6 w"));
    std::vector<Key> after_root;
    for (MoveList legal; line.top().ply < 40 &&
                         !(legal = LegalMoves(line.top().position)).empty();) {
      const Position& position = line.top().position;
      const bool expected = std::ranges::any_of(legal, [&](Move move) {
        return std::ranges::count(after_root, position.After(move).key()) > 0;
      });
      ASSERT_EQ(CanRepeat(line.top()), expected) << ToFen(position);
      repeats += expected;
      line.Play(legal[random.Below(legal.size())]);
      after_root.push_back(line.top().position.key());
    }
  }
  EXPECT_GT(repeats, 100);
}

TEST(VoteTest, AgreementBeatsOneBetterScoreButNotAMate) {
  const Move e4(kE2, kE4);
  const Move d4(kD2, kD4);
  std::vector<Line> lines = {{{e4}, 31, 10}, {{d4}, 30, 10}, {{d4}, 30, 11}};
  EXPECT_EQ(WinnerOfVote(lines), 2);
  lines[0].score = 300;
  EXPECT_EQ(WinnerOfVote(lines), 0);
  lines = {{{d4}, MateIn(9), 30}, {{d4}, MateIn(9), 30}, {{e4}, MateIn(5), 6}};
  EXPECT_EQ(WinnerOfVote(lines), 2);
  lines = {{{d4}, 0, 30}, {{e4}, MatedIn(12), 9}, {{d4}, MatedIn(20), 30}};
  EXPECT_EQ(WinnerOfVote(lines), 1);
}

TEST(CountersTest, ReportsEachRuleAndThenStartsAgain) {
  SearchCounters::Rule& rule = SearchCounters::RuleNamed("a rule");
  rule.tried = 8;
  rule.fired = 2;
  SearchCounters::CountNode(3);
  EXPECT_THAT(SearchCounters::TakeReport(),
              testing::ContainsRegex("a rule +8 +2 +25.0%.*\n +3 +1$"));
  EXPECT_THAT(SearchCounters::TakeReport(),
              testing::Not(testing::HasSubstr("a rule")));
}

TEST(CorrectionHistoryTest, LearnsAnErrorAndCarriesItToLikePositions) {
  const auto corrections = std::make_unique<CorrectionHistory>();
  corrections->Clear();
  const auto slots = [&](const char* fen) {
    return corrections->Locate(FrameLine(Fen(fen)).top());
  };
  const auto correction = [&](const char* fen) {
    return CorrectionHistory::Correction(slots(fen));
  };
  const char* const learnt = "r3k3/pp6/8/8/8/8/PP6/RN2K3 w";
  const CorrectionSlots own = slots(learnt);
  for (int i = 0; i < 2000; ++i)
    CorrectionHistory::Learn(own, 60 - CorrectionHistory::Correction(own), 8);
  EXPECT_NEAR(correction(learnt), 60, 6);

  const int same_pawns = correction("1r2k3/pp6/8/8/8/8/PP6/2R1KN2 w");
  const int nothing_alike = correction("1r2k3/6pp/8/8/8/8/6PP/2R1KN2 w");
  EXPECT_LT(same_pawns, correction(learnt));
  EXPECT_GT(same_pawns, nothing_alike);
  EXPECT_EQ(correction("r3k3/pp6/8/8/8/8/PP6/RN2K3 b"), 0);
}

}  // namespace
}  // namespace basil
