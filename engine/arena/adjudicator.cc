#include "engine/arena/adjudicator.h"

#include <cstdlib>

namespace basil {
namespace {

// Lengthens or breaks a run, and says whether it is long enough.
bool Extend(int& run, bool holds, int needed) {
  run = holds ? run + 1 : 0;
  return needed > 0 && run >= needed;
}

}  // namespace

std::optional<Result> Adjudicator::Record(std::optional<int> white_score,
                                          int men) {
  const bool known = white_score.has_value();
  const int score = white_score.value_or(0);
  const bool white_wins = Extend(
      white_winning_run_, known && score >= rules_.win_score, rules_.win_plies);
  const bool black_wins =
      Extend(black_winning_run_, known && -score >= rules_.win_score,
             rules_.win_plies);
  const bool level =
      Extend(level_run_, known && std::abs(score) <= rules_.draw_score,
             rules_.draw_plies);
  ++plies_;
  if (white_wins) return Result::kWhiteWins;
  if (black_wins) return Result::kBlackWins;
  if (level && plies_ >= rules_.draw_after_ply) return Result::kDraw;
  if (men <= rules_.draw_men) return Result::kDraw;
  return std::nullopt;
}

}  // namespace basil
