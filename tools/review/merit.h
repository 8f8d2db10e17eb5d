// Names a good move.

#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "tools/review/inquiry.h"

namespace basil {

// Stored reviews hold these numbers.
enum class Merit : uint8_t { kBest, kOnlyMove, kSacrifice };

struct MeritInfo {
  const char* name;
  uint8_t nag;  // 0 for a merit too common to mark in a game's record.
  const char* sentence;
};

inline constexpr auto kMerits = std::to_array<MeritInfo>(
    {{"Best move", 0, "The search found nothing better."},
     {"Only move", 1, "Any other move would have been a mistake."},
     {"Sound sacrifice", 3, "Taking the material does not refute it."}});

constexpr const MeritInfo& InfoOf(Merit merit) {
  return kMerits[static_cast<int>(merit)];
}

// For a move that was the best, and starts `played`. A forced move has no
// merit. `search` confirms what the shorter `probe` suggests.
std::optional<Merit> MeritOf(const Game& game, const Line& played,
                             const Prober& probe, const Prober& search);

}  // namespace basil
