#include "tools/improve/page.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/arena/duel.h"
#include "tools/lib/html/chart.h"
#include "tools/lib/html/page.h"

namespace basil {
namespace {

using improve::Round;

Pentanomial ToPentanomial(
    const google::protobuf::RepeatedField<int64_t>& counts) {
  Pentanomial pairs = {};
  std::copy_n(counts.begin(), std::min<size_t>(counts.size(), pairs.size()),
              pairs.begin());
  return pairs;
}

// Each opponent has a line of its own.
void Plot(const Round& round, double x, std::vector<Series>& chart) {
  if (chart.empty() || chart.back().name != round.opponent()) {
    chart.push_back({round.opponent(), {}});
  }
  const EloEstimate estimate = CautiousElo(RatingPairsOf(round));
  chart.back().points.push_back({x, estimate.elo, estimate.error()});
}

// Each screen has a line of its own, which starts at the round's parent.
void PlotScreen(const Round& round, double millions_before, double millions,
                std::vector<Series>& chart) {
  const std::string name =
      absl::StrFormat("screen %08x", round.screen_checksum());
  if (chart.empty() || chart.back().name != name) {
    chart.push_back({name, {}});
    if (round.parents_screen_error() > 0)
      chart.back().points.push_back(
          {millions_before, round.parents_screen_error()});
  }
  chart.back().points.push_back({millions, round.screen_error()});
}

std::string ScreenSection(const std::vector<Series>& chart) {
  if (chart.empty()) return "";
  return "<p>This is the squared error of each network's win chances on the "
         "screen's positions. Lower is better.</p>\n" +
         LineChart(chart, "million positions played", "mean squared error");
}

}  // namespace

Pentanomial PairsOf(const Round& round) { return ToPentanomial(round.pairs()); }

Pentanomial RatingPairsOf(const Round& round) {
  return ToPentanomial(round.rating_pairs());
}

std::string DescribeMatch(const Pentanomial& pairs) {
  if (CountPairs(pairs) == 0) return "no games yet";
  const EloEstimate estimate = CautiousElo(pairs);
  return absl::StrFormat("%+.0f ± %.0f Elo in %d games", estimate.elo,
                         estimate.error(), 2 * CountPairs(pairs));
}

std::string DescribeDuel(const Round& round) {
  return DescribeMatch(PairsOf(round));
}

std::string HistoryPage(const improve::History& history) {
  std::vector<Series> by_hours;
  std::vector<Series> by_positions;
  std::vector<Series> screens;
  std::vector<std::vector<std::string>> rows = {
      {"Round", "Training positions", "Hours", "Screen",
       "Against the fixed opponent", "Against the champion", "State"}};
  double played = 0;
  for (const Round& round : history.rounds()) {
    const bool finished = round.stage() >= Round::REJECTED;
    const bool rated = !round.rating_pairs().empty();
    const double hours =
        (finished ? round.seconds() : history.seconds()) / 3600;
    const bool screened = round.screen_error() > 0;
    const double before = played;
    played += static_cast<double>(round.new_positions()) / 1e6;
    if (screened) PlotScreen(round, before, played, screens);
    rows.push_back(
        {absl::StrCat(rows.size()), absl::StrCat(round.training_positions()),
         absl::StrFormat("%.2f", hours),
         screened ? absl::StrFormat("%.6f", round.screen_error()) : "",
         rated ? DescribeMatch(RatingPairsOf(round)) : "",
         round.pairs().empty()
             ? ""
             : DescribeDuel(round) +
                   (round.equal_time() ? " on equal time" : ""),
         absl::AsciiStrToLower(Round::Stage_Name(round.stage()))});
    if (!rated) continue;
    Plot(round, hours, by_hours);
    Plot(round, played, by_positions);
  }
  return HtmlPage(
      kHistoryPageTitle,
      absl::StrCat("<p>Each point is the newest network's Elo above the "
                   "opponent that its line names, with a 95% "
                   "interval.</p>\n",
                   LineChart(by_hours, "hours", "Elo"),
                   LineChart(by_positions, "million positions played", "Elo"),
                   ScreenSection(screens), HtmlTable(rows)));
}

}  // namespace basil
