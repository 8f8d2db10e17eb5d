#include "eval/handcrafted/handcrafted.h"

#include <string>

#include "absl/strings/str_replace.h"
#include "engine/notation/testing.h"
#include "eval/handcrafted/king_safety.h"
#include "eval/handcrafted/weights.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::HasSubstr;

int WhiteCount(const char* fen, Term term, int index = 0) {
  return CountTerms(Fen(fen)).counts[kWhite][term.offset + index];
}

TEST(TermsTest, PawnStructure) {
  const char* fen = "4k3/8/2p4p/4p2P/4P3/P2P4/P7/4K3 w";
  EXPECT_EQ(WhiteCount(fen, "doubled_pawn", 0), 1);
  EXPECT_EQ(WhiteCount(fen, "isolated_pawn", 0), 1);      // h5
  EXPECT_EQ(WhiteCount(fen, "isolated_pawn", 4 + 0), 2);  // a2 and a3
  EXPECT_EQ(WhiteCount(fen, "backward_pawn", 1), 1);      // d3
  EXPECT_EQ(WhiteCount(fen, "defended_pawn", 3), 1);      // e4
  EXPECT_EQ(WhiteCount(fen, "passed_pawn", 2), 1);        // a3
  EXPECT_EQ(WhiteCount(fen, "passed_pawn", 1), 0);
}

TEST(TermsTest, Pieces) {
  const char* fen = "4k3/B1p4p/1p6/4N3/1b1P4/8/3N4/4KBRR w";
  EXPECT_EQ(WhiteCount(fen, "bishop_pair"), 1);
  EXPECT_EQ(WhiteCount(fen, "trapped_bishop"), 1);
  EXPECT_EQ(WhiteCount(fen, "rook_open_file"), 1);
  EXPECT_EQ(WhiteCount(fen, "rook_half_open_file"), 1);
  EXPECT_EQ(WhiteCount(fen, "pinned_piece", kKnight), 1);
  EXPECT_EQ(WhiteCount(fen, "knight_mobility", 0), 1);
  EXPECT_EQ(WhiteCount(fen, "outpost", 0), 1);
}

TEST(TermsTest, ARookIsTrappedOnlyWithoutCastling) {
  EXPECT_EQ(WhiteCount("4k3/p7/8/8/8/8/5PPP/4K2R w -", "trapped_rook"), 1);
  EXPECT_EQ(WhiteCount("4k3/p7/8/8/8/8/5PPP/4K2R w K", "trapped_rook"), 0);
}

TEST(TermsTest, KingAttackAndThreats) {
  const char* fen = "5rk1/5ppp/2n5/1P4NQ/8/8/8/4K3 w";
  EXPECT_EQ(WhiteCount(fen, "danger_attackers", 0), 1);
  EXPECT_EQ(WhiteCount(fen, "danger_attackers", 3), 1);
  EXPECT_EQ(WhiteCount(fen, "danger_zone_attacks"), 2 + 4);
  EXPECT_EQ(WhiteCount(fen, "danger_safe_checks", 3), 1);  // Qxh7
  EXPECT_EQ(WhiteCount(fen, "pawn_threat", kKnight), 1);
}

TEST(DangerCurveTest, TwoAttacksOutweighTwiceOne) {
  const DangerCurve<int> curve = {128, 128};
  EXPECT_GT(curve.Value(400), 2 * curve.Value(200));
}

TEST(HandcraftedTest, DrawishEndingsAreScaledDown) {
  const HandcraftedModel model(BuiltinWeights());
  const auto score = [&](const char* fen) {
    return model.Explain(Fen(fen)).white_score;
  };
  EXPECT_LT(score("4kb2/8/8/8/8/8/8/R3K3 w"), 80);
  EXPECT_LT(score("4kb2/6pp/8/8/8/8/P4PPP/4KB2 w"),
            score("2b1k3/6pp/8/8/8/8/P4PPP/4KB2 w"));
}

absl::StatusOr<Weights> Read(const std::string& text) {
  return ReadWeights(LineReader::FromText(text, "w"));
}

TEST(WeightsTest, SurviveWritingAndCarelessSaving) {
  const std::string text = FormatWeights(BuiltinWeights(), "two\nlines end");
  EXPECT_EQ(Read(text).value(), BuiltinWeights());
  EXPECT_EQ(
      Read("Mine\n" + absl::StrReplaceAll(text, {{"\n", "\r\n"}, {"mg", "MG"}}))
          .value(),
      BuiltinWeights());
}

TEST(WeightsTest, Version1Opens) {
  const Weights weights =
      ReadWeights(LineReader::Open("testdata/weights-v1.txt").value()).value();
  EXPECT_EQ(weights[Term("material").offset + kRook], Tapered(500, 550));
  EXPECT_EQ(weights[Term("doubled_pawn").offset + 3], Tapered(-4, -40));
  EXPECT_EQ(weights[Term("bishop_pair").offset], Tapered());
}

TEST(WeightsTest, FaultsAreNamed) {
  const auto fault = [](const char* text) {
    return Read(text).status().ToString();
  };
  EXPECT_THAT(fault("hello"), HasSubstr("not a weights file"));
  EXPECT_THAT(fault("basil-weights 2"), HasSubstr("version '2'"));
  EXPECT_THAT(fault("basil-weights 1\ntempo mg 1 eg 2"),
              HasSubstr("end of the file"));
  EXPECT_THAT(fault("basil-weights 1\ntempo mg 1.5"), HasSubstr("w:2:"));
  EXPECT_THAT(fault("basil-weights 1\ntempi"), HasSubstr("'tempi'"));
}

}  // namespace
}  // namespace basil
