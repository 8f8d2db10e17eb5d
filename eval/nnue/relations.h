// Inputs that count how the pieces stand to one another: mobility, threats,
// checks, pins and passed pawns. A network would need very many games to
// work these out from the pieces' squares, but it learns what a count is worth
// from few.
//
// Stored networks depend on the exact counts and on their order.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/board/position.h"
#include "eval/nnue/architecture.h"

namespace basil {

namespace relation {

// What is counted for each side. The king is the enemy's, and so are the
// pieces that are pinned, threatened, guarded or loose.
// clang-format off
enum Index : uint8_t {
  // Sets of many squares.
  kPawnCount, kPieceTotal, kPawnMobility, kKnightMobility, kBishopMobility,
  kRookMobility, kQueenMobility, kContestedSquares,
  // Within two steps of the king.
  kDoubleAttacksNearKing, kDoubleGuardsNearKing, kKnightAttacksNearKing,
  kQueenSquaresNearKing, kHolesNearKing, kPawnsNearKing,
  // Around the king.
  kKingAdvance, kFlights, kShelteringPawns, kMajorAttacksBesideKing,
  // Checks that lose no piece.
  kKnightChecks, kBishopChecks, kRookChecks, kQueenChecks, kAnyQueenCheck,
  kRookContactChecks, kQueenContactChecks, kCheckWithNoFlight, kBackRankCheck,
  // Pieces that shield the king.
  kPinnedPawns, kPinnedPieces, kPressedPins, kDiscoverers,
  // Threats.
  kThreatenedPieces, kSeveralThreats, kThreatenedQueens, kHangingRooks,
  kHangingPawns, kHangingToKing, kOutnumberedPawns, kOutnumberedPieces,
  kGuardedOnce, kGuardedByKing, kPawnsOnPawns, kPawnsOnMinors, kMinorsOnMinors,
  kRooksOnMinors, kLoosePawns, kLoosePieces,
  // Moves that would make one.
  kKnightForks, kKnightHits, kPawnHits,
  // Passed pawns.
  kPassers, kFarPassers, kConnectedPassers, kUnblockedPassers, kFreePassers,
  kPassersHeldByKing, kRooksBehindPassers, kPromotions,
  // Structure.
  kPawnIslands, kDoubledPawns, kPawnsFixedOnShade, kRooksOnOpenFiles,
  kOppositeBishops,
  // Not a count: how far ahead the first layer puts the side. It lets the hidden
  // layers tell a lead that will win from one that will not.
  kLead,
};
// clang-format on

// The input for a count of one.
constexpr int UnitOf(Index index) { return index <= kFlights ? 64 : 256; }

}  // namespace relation

inline constexpr int kRelationsOfSide = relation::kLead + 1;
static_assert(2 * kRelationsOfSide == kRelationInputs);

// The lead's input for a real output of 1, and its limit.
inline constexpr int kLeadUnit = 255;
inline constexpr int kMaxLead = 4 * kLeadUnit;

// No relation input is larger.
inline constexpr int kMaxRelationInput = 1 << 13;

// A board with both kings and up to 16 pieces a side. It need not be playable.
struct PieceSets {
  PieceSets() = default;
  explicit PieceSets(const Position& position)
      : colors{position.pieces(kWhite), position.pieces(kBlack)} {
    for (const PieceType type : kPieceTypes)
      types[type] = position.pieces(type);
  }

  void Add(Piece piece, Square square) {
    colors[ColorOf(piece)] |= Bit(square);
    types[TypeOf(piece)] |= Bit(square);
  }

  Bitboard occupied() const { return colors[kWhite] | colors[kBlack]; }
  Bitboard pieces(Color color, PieceType type) const {
    return colors[color] & types[type];
  }
  Square king(Color color) const { return Lowest(pieces(color, kKing)); }

  std::array<Bitboard, 2> colors = {};
  std::array<Bitboard, 6> types = {};
};

// Together, these write kRelationInputs values: the mover's half, and then the
// opponent's.
void CountRelations(const PieceSets& board, Color mover, int16_t* inputs);

template <typename Number, typename Input>
void WriteLeads(Number movers_lead, Input* inputs) {
  inputs[relation::kLead] =
      static_cast<Input>(std::clamp<Number>(movers_lead, 0, kMaxLead));
  inputs[kRelationsOfSide + relation::kLead] =
      static_cast<Input>(std::clamp<Number>(-movers_lead, 0, kMaxLead));
}

}  // namespace basil
