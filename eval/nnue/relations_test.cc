#include "eval/nnue/relations.h"

#include <algorithm>
#include <array>
#include <map>

#include "engine/notation/fen.h"
#include "engine/notation/testing.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using enum relation::Index;
using Counts = std::map<relation::Index, int>;

std::array<int16_t, kRelationInputs> InputsOf(const Position& position,
                                              Color mover) {
  const PieceSets board(position);
  std::array<int16_t, kRelationInputs> inputs = {};
  CountRelations(board, AttackMapsOf(board), mover, inputs.data());
  return inputs;
}

// The mover's counts of those relations that `expected` names.
void ExpectCounts(const Position& position, const Counts& expected) {
  const auto inputs = InputsOf(position, position.turn());
  Counts found;
  for (const auto [index, count] : expected)
    found[index] = inputs[index] / UnitOf(index);
  EXPECT_EQ(found, expected) << ToFen(position);
}

// Asks square by square who attacks it, where the real code maps whole sets.
TEST(RelationsTest, AttacksEqualASquareBySquareCount) {
  for (const Position& position : RandomPositions(500)) {
    const Color us = position.turn();
    Counts counts;
    for (const Square square : Squares(kAllSquares)) {
      const Bitboard all = position.AttackersOf(square, position.occupied());
      const int ours = Count(all & position.pieces(us));
      const int theirs = Count(all & position.pieces(~us));
      const auto by = [&](PieceType type) {
        return (all & position.pieces(us, type)) != 0;
      };
      const bool pawn_guard = all & position.pieces(~us, kPawn);
      const bool own = Contains(position.pieces(us), square);
      const bool enemy = Contains(position.pieces(~us), square);
      const PieceType type =
          own || enemy ? TypeOf(position.at(square)) : kNoPieceType;
      const bool safe = !own && !theirs;
      const bool usable =
          !pawn_guard && !(own && (type == kPawn || type == kKing));
      counts[kPawnCount] += own && type == kPawn;
      counts[kPieceTotal] += own && type != kPawn && type != kKing;
      counts[kKnightMobility] += by(kKnight) && safe;
      counts[kBishopMobility] += by(kBishop) && safe;
      counts[kRookMobility] += by(kRook) && usable;
      counts[kQueenMobility] += by(kQueen) && usable;
      counts[kContestedSquares] +=
          ours && theirs && !pawn_guard && (theirs < 2 || ours > 1);

      const int steps = Distance(square, position.king(~us));
      counts[kFlights] += steps == 1 && !enemy && !ours;
      counts[kShelteringPawns] += steps == 1 && enemy && type == kPawn;
      counts[kMajorAttacksBesideKing] +=
          steps <= 1 && (by(kRook) || by(kQueen));
      counts[kDoubleAttacksNearKing] += steps <= 2 && ours > 1;
      counts[kDoubleGuardsNearKing] += steps <= 2 && theirs > 1;
      counts[kKnightAttacksNearKing] += steps <= 2 && by(kKnight);
      counts[kQueenSquaresNearKing] += steps <= 2 && by(kQueen) && safe;
      counts[kPawnsNearKing] +=
          steps <= 2 && own && type == kPawn && !by(kPawn);
      if (!enemy || type == kKing) continue;

      const bool pawn = type == kPawn;
      const bool minor = type == kKnight || type == kBishop;
      const bool by_minor = by(kKnight) || by(kBishop);
      const bool hanging = ours && !theirs;
      const bool threatened =
          !pawn && (hanging || by(kPawn) || (!minor && by_minor) ||
                    (type == kQueen && by(kRook)));
      counts[kThreatenedPieces] += threatened;
      counts[kThreatenedQueens] += threatened && type == kQueen;
      counts[kHangingRooks] += hanging && type == kRook;
      counts[kHangingPawns] += hanging && pawn;
      counts[kHangingToKing] += hanging && by(kKing);
      counts[pawn ? kOutnumberedPawns : kOutnumberedPieces] +=
          ours > 1 && theirs < 2 && !pawn_guard;
      counts[kGuardedOnce] += ours && theirs == 1 && !pawn_guard;
      counts[kGuardedByKing] += ours && theirs == 1 && steps == 1;
      counts[kPawnsOnPawns] += pawn && by(kPawn);
      counts[kPawnsOnMinors] += minor && by(kPawn);
      counts[kMinorsOnMinors] += minor && by_minor;
      counts[kRooksOnMinors] += minor && by(kRook);
      counts[pawn ? kLoosePawns : kLoosePieces] += !theirs;
    }
    counts[kSeveralThreats] = counts[kThreatenedPieces] > 1;
    ExpectCounts(position, counts);
  }
}

TEST(RelationsTest, CountsChecksThatLoseNothing) {
  // Ne7+ and Re8+ are safe. Nf6+ and Rxg7+ are not.
  ExpectCounts(Fen("6k1/5ppp/8/3N4/8/1B6/8/K3R1R1 w"), {{kKnightChecks, 1},
                                                        {kBishopChecks, 0},
                                                        {kRookChecks, 1},
                                                        {kAnyQueenCheck, 0},
                                                        {kRookContactChecks, 0},
                                                        {kBackRankCheck, 1},
                                                        {kCheckWithNoFlight, 0},
                                                        {kKingAdvance, 0}});
  // The bishop protects Qxh7, which is sound unless the rook guards h7.
  ExpectCounts(Fen("5rkr/5ppp/8/7Q/8/3B4/8/K7 w"),
               {{kQueenChecks, 0}, {kBishopChecks, 0}});
  ExpectCounts(Fen("5rkn/5ppp/8/7Q/8/3B4/8/K7 w"), {{kQueenChecks, 1},
                                                    {kQueenContactChecks, 1},
                                                    {kAnyQueenCheck, 1},
                                                    {kBishopChecks, 1},
                                                    {kCheckWithNoFlight, 1},
                                                    {kBackRankCheck, 0}});
}

TEST(RelationsTest, CountsPins) {
  ExpectCounts(Fen("6k1/5ppp/8/3N4/8/1B6/8/K3R1R1 w"),
               {{kPinnedPawns, 1}, {kPinnedPieces, 0}, {kDiscoverers, 0}});
  ExpectCounts(Fen("6k1/8/8/3N4/8/1B6/8/K7 w"), {{kDiscoverers, 1}});
  ExpectCounts(Fen("4k3/3r4/4n3/1B1P4/8/8/8/K3R3 w"),
               {{kPinnedPieces, 2}, {kPressedPins, 1}});
}

TEST(RelationsTest, CountsComingThreats) {
  // Nc7 forks, Nb6 hits the rook, and g4 hits the bishop.
  ExpectCounts(Fen("r3k3/8/8/3N3b/8/7P/6P1/K7 w"), {{kKnightForks, 1},
                                                    {kKnightHits, 2},
                                                    {kPawnHits, 1},
                                                    {kPawnMobility, 2}});
}

TEST(RelationsTest, CountsPawns) {
  // a5, b6, c3 and f2 are passed, and the knight covers none of a5's path or
  // b6's. a5, b6, c3, f2 and h2 are on the bishop's shade, and h2 is blocked.
  ExpectCounts(Fen("7k/7p/1P6/P2n4/8/2P4P/5PPP/1RB1K3 w"),
               {{kPassers, 4},
                {kFarPassers, 1},
                {kConnectedPassers, 3},
                {kUnblockedPassers, 2},
                {kFreePassers, 2},
                {kPawnIslands, 2},
                {kDoubledPawns, 1},
                {kPawnsFixedOnShade, 1},
                {kRooksOnOpenFiles, 0},
                {kOppositeBishops, 0},
                // f8, h8, g7, f6 and h6.
                {kHolesNearKing, 5}});
  ExpectCounts(Fen("8/1P3k2/8/6P1/8/1r6/4b3/2BR2K1 w"),
               {{kPassersHeldByKing, 1},
                {kRooksBehindPassers, 1},
                {kPromotions, 1},
                {kRooksOnOpenFiles, 1},
                {kOppositeBishops, 1},
                {kKingAdvance, 1}});
}

TEST(RelationsTest, TheSecondHalfIsTheOpponents) {
  for (const Position& position : RandomPositions(100)) {
    auto white = InputsOf(position, kWhite);
    WriteLeads(300, white.data());
    auto black = InputsOf(position, kBlack);
    WriteLeads(-300, black.data());
    std::ranges::rotate(black, black.begin() + kRelationsOfSide);
    ASSERT_EQ(white, black);
  }
}

}  // namespace
}  // namespace basil
