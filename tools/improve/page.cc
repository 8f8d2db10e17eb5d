#include "tools/improve/page.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "tools/duel/duel.h"
#include "tools/html/chart.h"
#include "tools/html/page.h"

namespace basil {

using improve::Round;

Pentanomial PairsOf(const Round& round) {
  Pentanomial pairs = {};
  std::copy_n(round.pairs().begin(),
              std::min<int>(round.pairs_size(), pairs.size()), pairs.begin());
  return pairs;
}

std::string DescribeDuel(const Round& round) {
  if (round.pairs().empty()) return "no games yet";
  const EloEstimate estimate = CautiousElo(PairsOf(round));
  return absl::StrFormat(
      "%+.0f ± %.0f Elo in %d games", estimate.elo, estimate.error(),
      2 * std::reduce(round.pairs().begin(), round.pairs().end()));
}

std::string HistoryPage(const improve::History& history) {
  std::vector<Series> by_positions = {{"champion", {{0, 0}}},
                                      {"candidates", {}}};
  std::vector<Series> by_hours = by_positions;
  std::vector<std::vector<std::string>> rows = {
      {"Round", "Training positions", "Hours", "Against the champion",
       "State"}};
  double champion = 0;
  for (const Round& round : history.rounds()) {
    const bool finished = round.stage() >= Round::REJECTED;
    const double hours =
        (finished ? round.seconds() : history.seconds()) / 3600;
    rows.push_back({absl::StrCat(rows.size()),
                    absl::StrCat(round.training_positions()),
                    absl::StrFormat("%.2f", hours), DescribeDuel(round),
                    absl::AsciiStrToLower(Round::Stage_Name(round.stage()))});
    if (!finished) continue;
    const double candidate = champion + CautiousElo(PairsOf(round)).elo;
    if (round.stage() == Round::PROMOTED) champion = candidate;
    const auto plot = [&](std::vector<Series>& chart, double x) {
      chart[0].points.push_back({x, champion});
      chart[1].points.push_back({x, candidate});
    };
    plot(by_positions, static_cast<double>(round.training_positions()) / 1e6);
    plot(by_hours, hours);
  }
  return HtmlPage(
      "Self-improvement",
      absl::StrCat(
          "<p>Elo above ", EscapeHtml(history.start()),
          ", adding up duels at equal nodes. That runs ahead of a match on the "
          "clock.</p>\n",
          LineChart(by_positions, "million training positions", "Elo"),
          LineChart(by_hours, "hours", "Elo"), HtmlTable(rows)));
}

}  // namespace basil
