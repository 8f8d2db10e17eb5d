// Scores as UCI engines report them, to and from those that games files store.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "datagen/format/stored_game.h"
#include "engine/pgn/score_comment.h"

namespace basil {

// Stored scores this near to kStoredMateScore are mates.
inline constexpr int kMaxMatePlies = 1000;
inline constexpr int kMaxCentipawns = kStoredMateScore - kMaxMatePlies - 1;

inline ReportedScore ToReported(int stored) {
  if (std::abs(stored) <= kMaxCentipawns) {
    return {ReportedScore::kCentipawns, stored};
  }
  const int moves = (kStoredMateScore - std::abs(stored) + 1) / 2;
  return {ReportedScore::kMovesToMate, stored > 0 ? moves : -moves};
}

inline int ToStored(ReportedScore for_white, Color turn) {
  const int value = for_white.value;
  if (for_white.unit == ReportedScore::kCentipawns) {
    return std::clamp(value, -kMaxCentipawns, kMaxCentipawns);
  }
  const Color winner = value > 0 ? kWhite : kBlack;
  const int plies = 2 * std::abs(value) - (winner == turn);
  const int score = kStoredMateScore - std::clamp(plies, 1, kMaxMatePlies);
  return winner == kWhite ? score : -score;
}

// Stockfish's training data has 208 of its own units for 100 centipawns, but
// the same mates.
inline constexpr double kStockfishUnits = 2.08;
inline constexpr int kNoStockfishScore = 32002;

inline int Rescaled(int score, double factor) {
  if (std::abs(score) > kMaxCentipawns) return score;
  return std::clamp(static_cast<int>(std::lround(score * factor)),
                    -kMaxCentipawns, kMaxCentipawns);
}

// From the mover's score to White's.
inline std::optional<int16_t> FromStockfishScore(int score, Color turn) {
  if (score == kNoStockfishScore) return std::nullopt;
  score = std::clamp(Rescaled(score, 1 / kStockfishUnits), -kStoredMateScore,
                     kStoredMateScore);
  return turn == kWhite ? score : -score;
}

}  // namespace basil
