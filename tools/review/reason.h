// Why one move is worse than another, in words.

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>

#include "engine/board/position.h"

namespace basil {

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
  kThreats,
  kUnexplained,
  kEndgame,
};

inline constexpr std::array kCauseNames = {
    "Mate allowed",       "Mate missed",     "Draw allowed", "Material lost",
    "Material not taken", "King safety",     "Passed pawns", "Pawn structure",
    "Mobility",           "Piece placement", "Threats",      "Unexplained",
    "Endgame technique"};

struct Reason {
  Cause cause;
  std::string text;  // Whole sentences, in ASCII.
};

// Searches a position that is in neither line, and returns the mover's score.
using PositionScorer = std::function<int(const Position&)>;

}  // namespace basil
