#include "datagen/self_play/plausible_moves.h"

#include <algorithm>
#include <bit>
#include <climits>

#include "engine/board/movegen.h"
#include "engine/board/see.h"

namespace basil {
namespace {

// A move is about half as likely as one that scores this much more.
constexpr int kHalvingScore = 12;

// Exponential noise, in integers so that all machines play the same games.
int Luck(Random& random) {
  const int halvings = std::countr_zero(random.Next());
  return halvings * kHalvingScore + random.Below(kHalvingScore);
}

// For the side that has just moved, whose opponent may win material at once.
int ScoreAfterMove(const Position& position, Evaluator& evaluator) {
  int score = -evaluator.Evaluate(position);
  MoveList replies;
  AddNoisyMoves(position, replies);
  for (const Move reply : replies) {
    if (SeeAtLeast(position, reply, 1))
      score = std::min(score, evaluator.Evaluate(position.After(reply)));
  }
  return score;
}

}  // namespace

Position AfterPlausibleMoves(Position position, int plies, Evaluator& evaluator,
                             Random& random) {
  for (int ply = 0; ply < plies; ++ply) {
    const Position before = position;
    int best = INT_MIN;
    for (const Move move : LegalMoves(before)) {
      const Position after = before.After(move);
      const int score = ScoreAfterMove(after, evaluator) + Luck(random);
      if (score <= best) continue;
      best = score;
      position = after;
    }
  }
  return position;
}

}  // namespace basil
