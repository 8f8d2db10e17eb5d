#include "tools/match/summary.h"

#include <cmath>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"

namespace basil {
namespace {

std::string WinsDrawsLosses(const MatchScore& score) {
  return absl::StrFormat("+%d =%d -%d", score.wins, score.draws, score.losses);
}

std::string EloText(const Pentanomial& pairs) {
  const EloEstimate estimate = EstimateElo(pairs);
  return absl::StrFormat("%+.1f +/- %.1f", estimate.elo, estimate.error());
}

std::string SprtText(const Sprt& sprt, const Pentanomial& pairs) {
  constexpr std::array kVerdicts = {"undecided", "H0 accepted", "H1 accepted"};
  return absl::StrFormat("LLR %.2f (%.2f, %.2f) for [%g, %g]: %s",
                         sprt.LogLikelihoodRatio(pairs), sprt.lower_bound(),
                         sprt.upper_bound(), sprt.elo0, sprt.elo1,
                         kVerdicts[sprt.Judge(pairs)]);
}

std::string CountsText(const MatchScore::TerminationCounts& counts,
                       bool faults_only) {
  std::vector<std::string> parts;
  for (int i = 0; i < kEndingCount; ++i) {
    const auto termination = static_cast<Ending>(i);
    if (counts[i] > 0 && (!faults_only || IsFault(termination))) {
      parts.push_back(absl::StrCat(EndingName(termination), " ", counts[i]));
    }
  }
  return parts.empty() ? "none" : absl::StrJoin(parts, ", ");
}

}  // namespace

std::string ProgressLine(const MatchPlan& plan, const MatchScore& score) {
  std::string line =
      absl::StrCat(score.games(), " games: ", WinsDrawsLosses(score));
  if (plan.paired) absl::StrAppend(&line, ", Elo ", EloText(score.pairs));
  if (plan.sprt) {
    absl::StrAppendFormat(&line, ", LLR %.2f",
                          plan.sprt->LogLikelihoodRatio(score.pairs));
  }
  return line;
}

std::string Summary(const MatchPlan& plan, const MatchScore& score) {
  std::string text;
  const auto add = [&](absl::string_view label, absl::string_view value) {
    absl::StrAppendFormat(&text, "%-9s%s\n", label, value);
  };
  add("Match:",
      absl::StrCat(plan.engines[0].name, " vs ", plan.engines[1].name));
  add("Games:", absl::StrCat(score.games()));
  if (score.games() == 0) return text;

  const auto half_points = static_cast<double>(2 * score.wins + score.draws);
  add("Score:",
      absl::StrFormat("%s (%.1f%%)", WinsDrawsLosses(score),
                      50 * half_points / static_cast<double>(score.games())));
  if (plan.paired) {
    add("Pairs:", absl::StrJoin(score.pairs, " "));
    add("Elo:", EloText(score.pairs));
  }
  if (plan.sprt) add("SPRT:", SprtText(*plan.sprt, score.pairs));
  add("Endings:", CountsText(score.terminations, /*faults_only=*/false));
  for (const int engine : {0, 1}) {
    add("Engine:",
        absl::StrFormat(
            "%s: depth %.1f, %.0f nodes/s, faults: %s",
            plan.engines[engine].name, score.searches[engine].MeanDepth(),
            score.searches[engine].NodesPerSecond(),
            CountsText(score.losses_by_engine[engine], /*faults_only=*/true)));
  }
  return text;
}

}  // namespace basil
