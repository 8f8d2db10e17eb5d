#include "engine/board/movegen.h"

#include <algorithm>
#include <vector>

#include "engine/base/random.h"
#include "engine/board/perft.h"
#include "engine/notation/fen.h"
#include "engine/notation/testing.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

// Walks square by square, as the rules describe it.
Bitboard SlowSliderAttacks(PieceType type, Square from, Bitboard occupied) {
  Bitboard attacks = 0;
  for (int right = -1; right <= 1; ++right) {
    for (int up = -1; up <= 1; ++up) {
      if (right * right + up * up != (type == kBishop ? 2 : 1)) continue;
      int file = FileOf(from);
      int rank = RankOf(from);
      while (((file += right) | (rank += up)) >> 3 == 0) {
        attacks |= Bit(MakeSquare(file, rank));
        if (Contains(occupied, MakeSquare(file, rank))) break;
      }
    }
  }
  return attacks;
}

TEST(AttacksTest, BothSliderPathsMatchASlowWalk) {
  Random random(1);
  for (int i = 0; i < 20'000; ++i) {
    const auto from = static_cast<Square>(i % 64);
    const Bitboard dense = random.Next();
    const Bitboard occupied = dense & random.Next();
    for (const PieceType type : {kBishop, kRook}) {
      const Bitboard expected = SlowSliderAttacks(type, from, occupied);
      ASSERT_EQ(Attacks(type, from, occupied), expected);
      ASSERT_EQ(internal::ComputeSliderAttacks(type, from, occupied), expected);
    }
  }
}

// From the Chess Programming Wiki.
TEST(MovegenTest, MatchesPublishedPerftCounts) {
  EXPECT_EQ(Perft(Position::Start(), 5), 4'865'609);
  EXPECT_EQ(Perft(Fen("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R "
                      "w KQkq -"),
                  4),
            4'085'603);
  EXPECT_EQ(Perft(Fen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 5), 674'624);
}

TEST(MovegenTest, StagesSplitTheLegalMoves) {
  for (const Position& position : RandomPositions(5000)) {
    MoveList staged;
    AddNoisyMoves(position, staged);
    const int noisy = staged.size();
    AddQuietMoves(position, position.Threats(), staged);
    ASSERT_TRUE(std::ranges::is_permutation(staged, LegalMoves(position)))
        << ToFen(position);
    ASSERT_EQ(staged.size(), CountLegalMoves(position));
    for (int i = 0; i < staged.size(); ++i) {
      ASSERT_EQ(position.IsNoisy(staged[i]), i < noisy) << ToFen(position);
    }
  }
}

TEST(MovegenTest, IsLegalAcceptsExactlyTheGeneratedMoves) {
  std::vector<Position> positions = RandomPositions(300);
  positions.push_back(Fen("r3k2r/1P6/8/2pP4/8/8/8/R3K2R w KQkq c6"));
  positions.push_back(Fen("4k3/8/8/8/8/8/8/rR2K1N1 w Q -"));
  for (const Position& position : positions) {
    MoveList accepted;
    for (int bits = 0; bits <= UINT16_MAX; ++bits) {
      const Move move = Move::FromBits(bits);
      if (IsLegal(position, move)) accepted.push_back(move);
    }
    ASSERT_TRUE(std::ranges::is_permutation(accepted, LegalMoves(position)))
        << ToFen(position);
  }
}

}  // namespace
}  // namespace basil
