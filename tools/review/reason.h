// Why one move is worse than another, in words.

#pragma once

#include <array>
#include <cstdint>
#include <string>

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
};

inline constexpr std::array kCauseNames = {
    "Mate allowed",       "Mate missed",     "Draw allowed", "Material lost",
    "Material not taken", "King safety",     "Passed pawns", "Pawn structure",
    "Mobility",           "Piece placement", "Threats",      "Unexplained"};

struct Reason {
  Cause cause;
  std::string text;  // One sentence, in ASCII.
};

}  // namespace basil
