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

#include "eval/nnue/architecture.h"
#include "eval/nnue/attack_maps.h"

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

// Together, these write kRelationInputs values: the mover's half, and then the
// opponent's.
void CountRelations(const PieceSets& board, const AttackMaps& attacks,
                    Color mover, int16_t* inputs);

template <typename Number, typename Input>
void WriteLeads(Number movers_lead, Input* inputs) {
  inputs[relation::kLead] =
      static_cast<Input>(std::clamp<Number>(movers_lead, 0, kMaxLead));
  inputs[kRelationsOfSide + relation::kLead] =
      static_cast<Input>(std::clamp<Number>(-movers_lead, 0, kMaxLead));
}

}  // namespace basil
