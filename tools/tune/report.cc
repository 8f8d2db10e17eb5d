#include "tools/tune/report.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <map>

#include "absl/strings/str_cat.h"
#include "engine/notation/fen.h"
#include "tools/lib/html/chart.h"
#include "tools/lib/html/page.h"

namespace basil {
namespace {

bool IsSquareTable(const TermInfo& term) {
  return term.rows == 8 && term.columns == 8;
}

std::string LossCurves(const std::vector<EpochLoss>& losses) {
  std::vector<Series> series = {{"training", {}}, {"held out", {}}};
  for (const EpochLoss& loss : losses) {
    series[0].points.push_back({1.0 * loss.epoch, loss.training});
    if (loss.held_out > 0)
      series[1].points.push_back({1.0 * loss.epoch, loss.held_out});
  }
  return LineChart(series, "epoch", "mean squared error");
}

std::string HeatMaps(const Weights& weights) {
  std::string html;
  for (const TermInfo& term : kTerms) {
    if (!IsSquareTable(term)) continue;
    for (const auto& [name, phase] :
         {std::pair("middlegame", &Tapered::middlegame),
          std::pair("endgame", &Tapered::endgame)}) {
      std::array<int, 64> values;
      std::ranges::transform(std::span(weights).subspan(OffsetOf(term), 64),
                             values.begin(), phase);
      absl::StrAppend(&html, "<figure><figcaption>", term.name, ", ", name,
                      "</figcaption>", BoardHeatMap(values), "</figure>\n");
    }
  }
  return absl::StrCat("<div class=row>\n", html, "</div>\n");
}

std::string WeightName(const TermInfo& term, int index) {
  if (term.size() == 1) return term.name;
  return absl::StrCat(term.name, "[",
                      IsSquareTable(term)
                          ? SquareName(FlipRank(static_cast<Square>(index)))
                          : absl::StrCat(index),
                      "]");
}

std::string BiggestMoves(const Weights& before, const Weights& after) {
  constexpr size_t kShown = 40;
  std::multimap<int, std::vector<std::string>, std::greater<>> by_distance;
  for (const TermInfo& term : kTerms) {
    for (int i = 0; i < term.size(); ++i) {
      const Tapered from = before[OffsetOf(term) + i];
      const Tapered to = after[OffsetOf(term) + i];
      if (from == to) continue;
      by_distance.insert(
          {std::abs(to.middlegame() - from.middlegame()) +
               std::abs(to.endgame() - from.endgame()),
           {WeightName(term, i), term.group,
            absl::StrCat(from.middlegame(), " → ", to.middlegame()),
            absl::StrCat(from.endgame(), " → ", to.endgame())}});
    }
  }
  std::vector<std::vector<std::string>> rows = {
      {"Weight", "Group", "Middlegame", "Endgame"}};
  for (const auto& [distance, row] : by_distance) {
    if (rows.size() <= kShown) rows.push_back(row);
  }
  return HtmlTable(rows);
}

}  // namespace

std::string TuningReport(absl::string_view summary,
                         const std::vector<EpochLoss>& losses,
                         const Weights& before, const Weights& after) {
  return HtmlPage(
      kTuningReportTitle,
      absl::StrCat(
          "<p>", EscapeHtml(summary), "</p>\n<h2>Loss</h2>\n",
          LossCurves(losses),
          "<h2>Piece-square tables</h2>\n<p>For White, with its king on the "
          "kingside. Colours compare squares within one table.</p>\n",
          HeatMaps(after), "<h2>Weights that moved most</h2>\n",
          BiggestMoves(before, after)));
}

}  // namespace basil
