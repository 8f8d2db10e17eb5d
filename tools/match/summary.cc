#include "tools/match/summary.h"

#include <cmath>
#include <map>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "tools/match/crosstable.h"

namespace basil {
namespace {

std::string WinsDrawsLosses(const MatchScore& score) {
  return absl::StrFormat("+%d =%d -%d", score.wins, score.draws, score.losses);
}

std::string EloText(const EloEstimate& estimate) {
  return absl::StrFormat("%+.1f +/- %.1f", estimate.elo, estimate.error());
}

std::string Standing(const MatchPlan& plan, const MatchScore& score) {
  return absl::StrCat(
      score.games(), " games: ", WinsDrawsLosses(score),
      plan.paired ? ", Elo " + EloText(EstimateElo(score.pairs)) : "");
}

std::string SprtText(const Sprt& sprt, const Pentanomial& pairs) {
  constexpr std::array kVerdicts = {"undecided", "H0 accepted", "H1 accepted"};
  return absl::StrFormat("LLR %.2f (%.2f, %.2f) for [%g, %g]: %s",
                         sprt.LogLikelihoodRatio(pairs), sprt.lower_bound(),
                         sprt.upper_bound(), sprt.elo0, sprt.elo1,
                         kVerdicts[sprt.Judge(pairs)]);
}

std::string CountsText(const MatchScore::TerminationCounts& counts) {
  std::vector<std::string> parts;
  for (int i = 0; i < kEndingCount; ++i) {
    const auto termination = static_cast<Ending>(i);
    if (counts[i] > 0) {
      parts.push_back(absl::StrCat(EndingName(termination), " ", counts[i]));
    }
  }
  return parts.empty() ? "none" : absl::StrJoin(parts, ", ");
}

std::string Labelled(absl::string_view label, absl::string_view value) {
  return absl::StrFormat("%-9s%s\n", label, value);
}

std::string EngineLine(const EngineSpec& engine, const SearchTotals& searches,
                       const MatchScore::TerminationCounts& faults) {
  return Labelled(
      "Engine:",
      absl::StrFormat("%s: depth %.1f, %.0f nodes/s, faults: %s", engine.name,
                      searches.MeanDepth(), searches.NodesPerSecond(),
                      CountsText(faults)));
}

void AddCounts(const MatchScore::TerminationCounts& more,
               MatchScore::TerminationCounts& counts) {
  for (int i = 0; i < kEndingCount; ++i) counts[i] += more[i];
}

}  // namespace

std::string SprtVerdict(const MatchPlan& plan, const MatchScore& score) {
  return Standing(plan, score) + "\n" +
         SprtText(plan.sprt.value(), score.pairs);
}

std::string ProgressLine(const MatchPlan& plan, const MatchScore& score) {
  std::string line = Standing(plan, score);
  if (plan.sprt) {
    absl::StrAppendFormat(&line, ", LLR %.2f",
                          plan.sprt->LogLikelihoodRatio(score.pairs));
  }
  return line;
}

std::string Summary(const MatchPlan& plan, const MatchScore& score) {
  std::string text;
  const auto add = [&](absl::string_view label, absl::string_view value) {
    text += Labelled(label, value);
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
    add("Elo:", EloText(EstimateElo(score.pairs)));
  }
  if (plan.sprt && plan.sprt->normalised)
    add("nElo:", EloText(EstimateNormalisedElo(score.pairs)));
  if (plan.sprt) add("SPRT:", SprtText(*plan.sprt, score.pairs));
  add("Endings:", CountsText(score.terminations));
  for (const int engine : {0, 1}) {
    text += EngineLine(plan.engines[engine], score.searches[engine],
                       score.faults[engine]);
  }
  return text;
}

int64_t CountGames(std::span<const MatchScore> scores) {
  int64_t games = 0;
  for (const MatchScore& score : scores) games += score.games();
  return games;
}

std::string TournamentTotals(const MatchPlan& plan,
                             std::span<const MatchScore> scores) {
  MatchScore::TerminationCounts endings = {};
  std::map<std::string, SearchTotals> searches;
  std::map<std::string, MatchScore::TerminationCounts> faults;
  for (size_t i = 0; const Pairing& pairing : plan.Pairings()) {
    const MatchScore& score = scores[i++];
    AddCounts(score.terminations, endings);
    for (const int side : {0, 1}) {
      searches[pairing[side]->name].Add(score.searches[side]);
      AddCounts(score.faults[side], faults[pairing[side]->name]);
    }
  }
  std::string text =
      Labelled("Match:", plan.gauntlet ? "gauntlet" : "round robin") +
      Labelled("Games:", absl::StrCat(CountGames(scores))) +
      Labelled("Endings:", CountsText(endings));
  for (const EngineSpec& engine : plan.AllEngines())
    text += EngineLine(engine, searches[engine.name], faults[engine.name]);
  return text;
}

std::string Summary(const MatchPlan& plan, std::span<const MatchScore> scores) {
  if (scores.size() == 1) return Summary(plan, scores[0]);
  return TournamentTotals(plan, scores) + "\n" +
         Crosstable::Of(plan, scores).ToString();
}

}  // namespace basil
