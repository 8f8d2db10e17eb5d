// How long to think about one move.

#pragma once

#include <chrono>
#include <optional>

#include "engine/search/limits.h"

namespace basil {

// What the iterations so far say about how hard the choice is.
struct Difficulty {
  double best_move_node_share = 1;
  int stable_iterations = 0;  // In a row, with the same best move.
  int score_drop = 0;         // Below the recent average.
  bool single_move = false;
  double recent_changes = 0;  // Of the best move; each iteration halves it.
};

class TimeBudget {
 public:
  using Duration = std::chrono::duration<double, std::milli>;

  explicit TimeBudget(const Limits& limits);

  // The search is cut off at this point.
  Duration hard_limit() const { return hard_; }
  // No iteration starts after this point.
  Duration SoftLimit(const Difficulty& difficulty) const;

 private:
  std::optional<Duration> typical_;  // Only when playing on a clock.
  Duration hard_ = Duration::max();
};

}  // namespace basil
