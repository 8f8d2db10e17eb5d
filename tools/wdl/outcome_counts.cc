#include "tools/wdl/outcome_counts.h"

#include <algorithm>
#include <cmath>

#include "eval/evaluator.h"

namespace basil {

void OutcomeCounts::Add(int white_score, int material, Result result) {
  const double limited = std::clamp(white_score, -kScoreLimit, kScoreLimit);
  const int score =
      kScoreStep * static_cast<int>(std::rint(limited / kScoreStep));
  for (const Color side : kColors) {
    Outcomes& outcomes = cells_[{ForSide(side, score), material}];
    const bool won = (result == Result::kWhiteWins) == (side == kWhite);
    ++(result == Result::kDraw ? outcomes.draws
       : won                   ? outcomes.wins
                               : outcomes.losses);
  }
  ++positions_;
}

}  // namespace basil
