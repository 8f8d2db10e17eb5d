#include "tools/review/side_totals.h"

#include <optional>

namespace basil {

void SideTotals::Add(const GameReview& review, Color side) {
  ++games;
  if (const std::optional<Result> result = review.game.result) {
    const int points = HalfPoints(*result, side);
    ++(points == 2 ? wins : points == 1 ? draws : losses);
  }
  for (const ReviewedMove& move : review.moves) {
    if (!move.move || move.before.turn() != side) continue;
    ++moves;
    if (move.mistake) ++mistakes[static_cast<int>(move.mistake->severity)];
  }
}

void SideTotals::Add(const SideTotals& more) {
  games += more.games;
  wins += more.wins;
  draws += more.draws;
  losses += more.losses;
  moves += more.moves;
  for (size_t i = 0; i < mistakes.size(); ++i) mistakes[i] += more.mistakes[i];
}

}  // namespace basil
