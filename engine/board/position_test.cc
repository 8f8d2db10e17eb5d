#include "engine/board/position.h"

#include <set>
#include <string>

#include "engine/board/movegen.h"
#include "engine/notation/fen.h"
#include "engine/notation/testing.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

TEST(PositionTest, IncrementalStateEqualsAFreshSetup) {
  for (Position position : RandomPositions(10'000)) {
    ASSERT_EQ(position, *Position::FromSetup(position.ToSetup()))
        << ToFen(position);
    if (position.InCheck()) continue;
    position.Pass();
    ASSERT_EQ(position, *Position::FromSetup(position.ToSetup()));
  }
}

TEST(PositionTest, PieceChangesTurnTheOldBoardIntoTheNew) {
  for (const Position& position : RandomPositions(1000)) {
    for (const Move move : LegalMoves(position)) {
      Position next = position;
      const PieceChanges changes = next.Play(move);
      auto board = position.ToSetup().board;
      for (int i = 0; i < changes.removed_count; ++i) {
        ASSERT_EQ(board[changes.removed[i].square], changes.removed[i].piece);
        board[changes.removed[i].square] = kNoPiece;
      }
      for (int i = 0; i < changes.added_count; ++i) {
        board[changes.added[i].square] = changes.added[i].piece;
      }
      ASSERT_EQ(board, next.ToSetup().board);
    }
  }
}

TEST(PositionTest, KeysCoverRightsButNotMoveOrder) {
  const auto key = [](const char* moves) {
    return GameOf(moves).position().key();
  };
  EXPECT_EQ(key("e4 e5 Nf3"), key("Nf3 e5 e4"));
  EXPECT_NE(key("e4 e5"), key("e4 e5 Ke2 Ke7 Ke1 Ke8"));
  EXPECT_NE(key("e4 a6 e5 d5"), key("e4 d5 e5 a6"));
}

TEST(PositionTest, EnPassantCountsOnlyWhenLegal) {
  const Position pinned = Fen("8/2p5/8/KP5r/8/8/8/7k b - -");
  EXPECT_EQ(GameOf("c5", pinned).position().en_passant(), kNoSquare);
  EXPECT_EQ(GameOf("e4 a6 e5 d5").position().en_passant(), kD6);
}

TEST(PositionTest, InsufficientMaterial) {
  EXPECT_TRUE(Fen("k7/8/8/8/8/8/8/KN6 w").HasInsufficientMaterial());
  EXPECT_TRUE(Fen("kb6/8/8/8/8/8/8/K1B5 w").HasInsufficientMaterial());
  EXPECT_FALSE(Fen("kb6/8/8/8/8/8/8/KB6 w").HasInsufficientMaterial());
  EXPECT_FALSE(Fen("kn6/8/8/8/8/8/8/KN6 w").HasInsufficientMaterial());
}

// The numbered arrays are python-chess's.
TEST(SetupTest, Chess960NumbersAreScharnagls) {
  const auto back_rank = [](int number) {
    return ToFen(*Position::FromSetup(Chess960Setup(number))).substr(0, 8);
  };
  EXPECT_EQ(back_rank(0), "bbqnnrkr");
  EXPECT_EQ(back_rank(518), "rnbqkbnr");
  EXPECT_EQ(back_rank(959), "rkrnnqbb");
  std::set<std::string> all;
  for (int i = 0; i < kChess960Count; ++i) all.insert(back_rank(i));
  EXPECT_EQ(all.size(), kChess960Count);
}

}  // namespace
}  // namespace basil
