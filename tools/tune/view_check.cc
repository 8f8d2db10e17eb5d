#include "tools/tune/view_check.h"

#include <cmath>

#include "absl/strings/str_cat.h"

namespace basil {

void ViewCheck::Tally::Add(double product) {
  agreeing += product > 0;
  contrary += product < 0;
}

// By more than two standard deviations of chance.
bool ViewCheck::Tally::IsContraryBeyond(double share) const {
  const double expected = share * static_cast<double>(contrary + agreeing);
  return static_cast<double>(contrary) >
         expected + 2 * std::sqrt(expected * (1 - share));
}

void ViewCheck::Add(const LabelledPosition& labelled, int white_evaluation) {
  constexpr int kClearLead = 100;
  if (std::abs(white_evaluation) < kClearLead) return;
  const Color turn = labelled.position.turn();
  const int score = labelled.label.score.value_or(0);
  if (std::abs(score) >= kClearLead)
    scores_[turn].Add(score * white_evaluation);
  results_[turn].Add((labelled.label.result - 0.5) * white_evaluation);
}

absl::Status ViewCheck::Verdict() const {
  for (const auto& [name, tallies] :
       {std::pair("score", scores_), std::pair("result", results_)}) {
    if (tallies[kWhite].IsContraryBeyond(0.5)) {
      return absl::InvalidArgumentError(
          absl::StrCat("each ", name,
                       " seems to be from Black's point of view, not White's"));
    }
    if (const Tally& black = tallies[kBlack]; black.IsContraryBeyond(0.5)) {
      return absl::InvalidArgumentError(absl::StrCat(
          "with Black to move, the ", name,
          " favours the side that is behind in ", black.contrary, " of ",
          black.contrary + black.agreeing,
          " clear positions: White's and the mover's points of view are mixed "
          "up. Switch --",
          name, "_view between white and mover"));
    }
  }
  // Tactics overturn a clear lead only now and then.
  const Tally all = {scores_[kWhite].agreeing + scores_[kBlack].agreeing,
                     scores_[kWhite].contrary + scores_[kBlack].contrary};
  if (!all.IsContraryBeyond(0.2)) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("the score favours the side that is behind in ",
                   all.contrary, " of ", all.contrary + all.agreeing,
                   " clear positions: the scores mix both points of view. "
                   "--score_view=none uses the results alone"));
}

}  // namespace basil
