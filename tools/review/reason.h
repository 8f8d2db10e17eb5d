// Why one move is worse than another, as claims that a search has tested.
// wording.h puts them into words.

#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/board/position.h"

namespace basil {

// What the report groups mistakes by. Stored reviews hold these numbers.
enum class Cause : uint8_t {
  kMateAllowed,
  kMateMissed,
  kDrawAllowed,
  kMaterialLost,
  kMaterialMissed,
  kKingSafety,
  kPassedPawns,
  kPawnStructure,
  kMobility,
  kPlacement,
  kThreatIgnored,
  kUnexplained,
  kEndgame,
  kEnPrise,
  kTrade,
  kHastyCapture,
  kInitiativeLost,
  kInitiativeMissed,
};

inline constexpr std::array kCauseNames = {
    "Mate allowed",      "Mate missed",        "Draw allowed",
    "Material lost",     "Material not taken", "King safety",
    "Passed pawns",      "Pawn structure",     "Mobility",
    "Piece placement",   "Threat ignored",     "Unexplained",
    "Endgame technique", "Piece en prise",     "Trades",
    "Hasty capture",     "Initiative lost",    "Initiative missed"};

// Stored reviews hold these numbers too, so a new kind goes last.
enum class ClaimKind : uint8_t {
  kBetterLine,  // Says no more than what was best.

  kMate,
  kMateWasThreatened,
  kBackRank,
  kStalemate,
  kDeadPosition,
  kFiftyMoves,
  kRepetition,

  kWinsMaterial,
  kLosesExchanges,
  kPutEnPrise,
  kLeftEnPrise,
  kGuardMoved,
  kLineOpened,
  kThreatIgnored,
  kInBetweenMove,
  kInBetweenCapture,
  kWrongPiece,
  kNoRecapture,

  // How the last move of the line works.
  kFork,
  kSkewer,
  kPin,
  kAttacksPinned,
  kPinnedDefender,
  kDiscoveredCheck,
  kDiscoveredAttack,
  kRemovesDefender,
  kOverloads,
  kDeflects,
  kTraps,
  kTwoThreats,
  kThenThreatens,

  // What the other of the two moves does.
  kMovesAway,
  kGuards,
  kTakesAttacker,
  kTakesBack,
  kLosesLess,
  kWinsInstead,
  kWinsLess,

  kBadTrade,
  kTradeWhenAhead,
  kTradesOffAttacker,
  kKingHunt,
  kShelterWeakened,
  kCastlingGivenUp,
  kCastlingPrevented,
  kCastlingDelayed,
  kThreat,
  kPassedPawnRuns,
  kDoublesPawns,
  kSquareGivenUp,
  kInvasion,
  kPawnBreak,
  kCapture,
  kGainsTime,

  kLostPawnEnding,
  kDrawnPawnEnding,
  kOutsideTheSquare,
  kOutrunsKing,
  kOpposition,
  kZugzwang,
  kTableWinToDraw,
  kTableWinToLoss,
  kTableDrawToLoss,

  kUnsoundSacrifice,
  kPerpetualCheck,
  kQueenTrade,
  kWinsBishopPair,
  kOutpost,
  kWinsBack,
  kWorsePawnEnding,
  kWonPawnEnding,
  kKingMarch,
  kMajorityAdvance,
  kDoubleThreat,
  kGivesUpBishopPair,
  kDoublesOwnPawns,
  kTakesInReturn,
  kMakesPassedPawn,
  kShelterBroken,

  kCount,
};

struct NamedPiece {
  Piece piece;
  Square square;
  int plies;  // It stands there after this much of its claim's line.
};

// What a line wins.
struct Prize {
  bool operator==(const Prize&) const = default;

  std::array<int, kKing> pieces = {};  // Net of those given, by PieceType.
  bool new_queen = false;
  int mate_in = 0;
};

struct Claim {
  ClaimKind kind;
  // From the position before the mistake, so it starts with the played move or
  // the better one.
  std::vector<Move> line = {};
  std::vector<NamedPiece> pieces = {};
  Prize prize = {};
  // What the line's last mover would play next if the other side passed.
  std::vector<Move> threats = {};
};

// The first says what is wrong, and the others bear it out. Empty if nothing
// passed its test.
using Claims = std::vector<Claim>;

struct Reason {
  Cause cause;
  std::string text;    // Whole sentences, in ASCII.
  Claims claims = {};  // A stored review may have none.
};

}  // namespace basil
