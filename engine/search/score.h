// Search scores: centipawns for the side to move, with mates at the far ends.

#pragma once

#include <cstdlib>

#include "eval/evaluator.h"

namespace basil {

inline constexpr int kMaxPly = 240;
inline constexpr int kMaxDepth = kMaxPly - 8;
static_assert(kMaxPly <= Evaluator::kMaxPushes);

inline constexpr int kDrawScore = 0;
inline constexpr int kMate = 32'000;
inline constexpr int kInfinity = kMate + 1;
inline constexpr int kNoScore = kMate + 2;
// Scores from here up are proofs, not estimates.
inline constexpr int kProvenWin = 30'000;
static_assert(kMaxEvaluation < kProvenWin);
// Less the plies to a position that the tables call won. Mates lie above it.
inline constexpr int kTablebaseWin = 31'000;

constexpr int MateIn(int plies) { return kMate - plies; }
constexpr int MatedIn(int plies) { return plies - kMate; }

constexpr bool IsWin(int score) { return score >= kProvenWin; }
constexpr bool IsLoss(int score) { return score <= -kProvenWin; }
constexpr bool IsDecisive(int score) { return IsWin(score) || IsLoss(score); }
constexpr bool IsMate(int score) {
  return score > kTablebaseWin || score < -kTablebaseWin;
}

// For a mate score, as UCI counts: negative when being mated.
constexpr int MovesToMate(int score) {
  return score > 0 ? (kMate - score + 1) / 2 : -(kMate + score) / 2;
}

}  // namespace basil
