#include "engine/search/time_budget.h"

#include <algorithm>

#include "engine/search/parameters.h"

namespace basil {
namespace {

double Percent(int value) { return value / 100.0; }

}  // namespace

TimeBudget::TimeBudget(const Limits& limits) {
  const auto usable = [&](Duration time) {
    return std::max(time - limits.overhead, Duration::zero());
  };
  if (limits.move_time) hard_ = usable(*limits.move_time);
  if (!limits.clock) return;

  const int moves =
      std::clamp(limits.moves_to_go.value_or(tuned::time_moves_ahead), 1,
                 tuned::time_moves_ahead);
  // The increment arrives after the move, so only the clock bounds the
  // spending.
  const Duration clock = usable(*limits.clock);
  const Duration ceiling = clock * Percent(tuned::time_hard_clock_share);
  const Duration increment = std::max(limits.increment, Milliseconds::zero());
  // A clock that settles near zero is lost to the first stall of the machine.
  // Keep a reserve, and once into it, save more of each increment.
  const Duration reserve(tuned::time_reserve_ms);
  const Duration spare = std::max(clock - reserve, clock / 8);
  const double increment_share = std::min(clock / reserve, 1.0);
  typical_ =
      std::min(spare / moves +
                   increment * Percent(tuned::time_increment) * increment_share,
               ceiling / 2);
  hard_ =
      std::min({hard_, ceiling, *typical_ * Percent(tuned::time_hard_factor)});
}

TimeBudget::Duration TimeBudget::SoftLimit(const Difficulty& difficulty) const {
  if (!typical_) return hard_;
  if (difficulty.single_move)
    return *typical_ * Percent(tuned::time_single_move);

  const double node_share_factor =
      Percent(tuned::time_node_factor) *
      (Percent(tuned::time_node_base) - difficulty.best_move_node_share);
  const double move_stability_factor = Percent(
      tuned::time_unstable - tuned::time_per_stable_iteration *
                                 std::min(difficulty.stable_iterations,
                                          tuned::time_stable_iterations));
  const double change_factor =
      Percent(tuned::time_unchanged) +
      Percent(tuned::time_per_change) * difficulty.recent_changes;
  const double score_drop_factor = Percent(
      std::clamp(100 + tuned::time_per_centipawn_lost * difficulty.score_drop,
                 tuned::time_score_min, tuned::time_score_max));
  return std::min(hard_, *typical_ * node_share_factor * move_stability_factor *
                             change_factor * score_drop_factor);
}

}  // namespace basil
