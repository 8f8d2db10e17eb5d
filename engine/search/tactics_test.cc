#include "engine/search/tactics.h"

#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "engine/notation/fen.h"
#include "engine/notation/testing.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

bool IsAttackedByCheaper(const Position& position, Square square, Piece piece) {
  const Bitboard attackers = position.AttackersOf(square, position.occupied()) &
                             position.pieces(~position.turn()) &
                             ~position.pieces(kKing);
  for (const Square from : Squares(attackers)) {
    if (kSeeValue[TypeOf(position.at(from))] < kSeeValue[TypeOf(piece)])
      return true;
  }
  return false;
}

TEST(TacticsTest, AgreesWithPlayingTheMoveAndListingTheAttackers) {
  int checks = 0;
  int escapes = 0;
  for (const Position& position : RandomPositions(3000)) {
    const Bitboard threats = position.Threats();
    const Tactics tactics(position, threats);
    for (const Move move : LegalMoves(position)) {
      if (move.kind() != Move::kNormal || position.IsCapture(move)) continue;
      const bool check = Contains(position.After(move).checkers(), move.to());
      const Piece piece = position.at(move.from());
      const int escape = IsAttackedByCheaper(position, move.from(), piece) -
                         IsAttackedByCheaper(position, move.to(), piece);
      ASSERT_EQ(GivesDirectCheck(position, move), check) << ToFen(position);
      ASSERT_EQ(tactics.IsSafeCheck(move),
                check && !Contains(threats, move.to()))
          << ToFen(position);
      ASSERT_EQ(tactics.Escape(move), escape) << ToFen(position);
      checks += check;
      escapes += escape > 0;
    }
  }
  EXPECT_GT(checks, 100);
  EXPECT_GT(escapes, 100);
}

}  // namespace
}  // namespace basil
