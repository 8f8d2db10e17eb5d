#include "eval/nnue/relations.h"

#include <algorithm>
#include <vector>

#include "engine/notation/fen.h"
#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;

// Where each group starts in a side's half.
constexpr int kMobility = 0;
constexpr int kKingAttackers = 8;
constexpr int kKingZone = 20;
constexpr int kThreats = 27;
constexpr int kLoosePieces = 51;
constexpr int kPassedPawns = 55;
constexpr int kPawnStructure = 59;
constexpr int kFew = 256;
constexpr int kMany = 64;

std::vector<int> MoversInputs(const Position& position, int first, int count) {
  std::array<int16_t, kRelationInputs> inputs;
  CountRelations(PieceSets(position), position.turn(), inputs.data());
  return {&inputs[first], &inputs[first + count]};
}

// Asks square by square who attacks it, where the real code maps whole sets.
TEST(RelationsTest, MobilityAndThreatsEqualASquareBySquareCount) {
  for (const Position& position : RandomPositions(500)) {
    const Color us = position.turn();
    std::vector<int> mobility(8);
    std::vector<int> threats(24);
    for (const Square square : Squares(kAllSquares)) {
      const Bitboard all = position.AttackersOf(square, position.occupied());
      const Bitboard ours = all & position.pieces(us);
      const Bitboard theirs = all & position.pieces(~us);
      const auto by = [&](PieceType type) {
        return (ours & position.pieces(type)) != 0;
      };
      const bool pawn_guard = theirs & position.pieces(kPawn);
      const bool own = Contains(position.pieces(us), square);
      const PieceType type = TypeOf(position.at(square));
      for (const PieceType mover : {kKnight, kBishop, kRook, kQueen}) {
        if (!by(mover)) continue;
        mobility[2 * mover - 2] +=
            kMany * !(pawn_guard || (own && (type == kPawn || type == kKing)));
        mobility[2 * mover - 1] += kMany * (!own && !theirs);
      }
      if (own || type >= kKing) continue;
      int* const row = &threats[6 * std::array{0, 1, 1, 2, 3}[type]];
      row[0] += kMany;
      row[1] += kFew * by(kPawn);
      row[2] += kFew * (by(kKnight) || by(kBishop));
      row[3] += kFew * by(kRook);
      row[4] += kFew * (ours && !theirs);
      row[5] += kFew * (Count(ours) > 1 && Count(theirs) < 2 && !pawn_guard);
    }
    ASSERT_EQ(MoversInputs(position, kMobility, 8), mobility)
        << ToFen(position);
    ASSERT_EQ(MoversInputs(position, kThreats, 24), threats) << ToFen(position);
  }
}

TEST(RelationsTest, CountsChecksAndPins) {
  const Position position = Fen("6k1/5ppp/8/3N4/8/1B6/8/K3R1R1 w");
  // Ne7+ is safe and Nf6+ is not. Re8+ is safe, and a rook attacks g7.
  EXPECT_THAT(
      MoversInputs(position, kKingAttackers, 12),
      ElementsAre(0, 2 * kFew, kFew, 0, 0, 0, kFew, 2 * kFew, kFew, 0, 0, 0));
  // Only the king guards g7. It has three pawns, two free squares and seven
  // open ones on its rank. The pawn on g7 is pinned.
  EXPECT_THAT(MoversInputs(position, kKingZone, 7),
              ElementsAre(kFew, 0, 3 * kFew, 2 * kMany, 7 * kMany, kFew, 0));
  EXPECT_THAT(MoversInputs(Fen("6k1/8/8/3N4/8/1B6/8/K7 w"), kKingZone + 6, 1),
              ElementsAre(kFew));
}

TEST(RelationsTest, CountsPawnsAndLoosePieces) {
  const Position position = Fen("7k/7p/1P6/P2n4/8/2P4P/5PPP/1RB1K3 w");
  // c4 would attack the knight, which nothing defends.
  EXPECT_THAT(MoversInputs(position, kLoosePieces, 4),
              ElementsAre(0, kFew, kFew, 0));
  // a5, b6, c3 and f2 are passed. b6 and f2 are defended, and b6 is far
  // advanced. The knight covers the paths of c3 and f2.
  EXPECT_THAT(MoversInputs(position, kPassedPawns, 4),
              ElementsAre(4 * kFew, 2 * kFew, kFew, 2 * kFew));
  // h3 is doubled, three pawns stand side by side, and pawns defend b6 and h3.
  // a5, b6, c3, f2 and h2 are on the bishop's shade.
  EXPECT_THAT(MoversInputs(position, kPawnStructure, 5),
              ElementsAre(kFew, 3 * kMany, 2 * kMany, 5 * kMany, 0));
}

TEST(RelationsTest, TheSecondHalfIsTheOpponents) {
  for (const Position& position : RandomPositions(100)) {
    std::array<int16_t, kRelationInputs> white, black;
    CountRelations(PieceSets(position), kWhite, white.data());
    CountRelations(PieceSets(position), kBlack, black.data());
    std::ranges::rotate(black, black.begin() + kRelationInputs / 2);
    ASSERT_EQ(white, black);
  }
}

}  // namespace
}  // namespace basil
