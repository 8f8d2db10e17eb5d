// Why one move is worse than another, in words.

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "absl/strings/str_join.h"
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

// Such as "a, b and c".
inline std::string ListInWords(std::span<const std::string> items) {
  if (items.size() < 2) return absl::StrJoin(items, "");
  return absl::StrJoin(items.first(items.size() - 1), ", ") + " and " +
         items.back();
}

// Searches a position that is in neither line, and returns the mover's score.
using PositionScorer = std::function<int(const Position&)>;

}  // namespace basil
