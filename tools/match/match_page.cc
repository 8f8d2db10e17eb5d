#include "tools/match/match_page.h"

#include <cmath>

#include "absl/strings/str_cat.h"
#include "tools/lib/html/chart.h"
#include "tools/lib/html/page.h"
#include "tools/match/crosstable.h"
#include "tools/match/summary.h"

namespace basil {
namespace {

constexpr size_t kMaxPoints = 100;

double GamesOf(const Pentanomial& pairs) {
  return 2 * static_cast<double>(CountPairs(pairs));
}

std::string RatioChart(const Sprt& sprt,
                       const std::vector<Pentanomial>& history) {
  Series ratio = {"log-likelihood ratio", {{0, 0}}};
  for (const Pentanomial& pairs : history)
    ratio.points.push_back({GamesOf(pairs), sprt.LogLikelihoodRatio(pairs)});
  const auto level = [&](const char* name, double bound) {
    return Series{name, {{0, bound}, {ratio.points.back().x, bound}}};
  };
  return LineChart({ratio, level("H0 accepted", sprt.lower_bound()),
                    level("H1 accepted", sprt.upper_bound())},
                   "games", "log-likelihood ratio");
}

std::string EloChart(const std::vector<Pentanomial>& history) {
  Series elo = {"Elo, with its 95% interval", {}};
  for (const Pentanomial& pairs : history) {
    const EloEstimate estimate = EstimateElo(pairs);
    if (std::isfinite(estimate.error()))
      elo.points.push_back({GamesOf(pairs), estimate.elo, estimate.error()});
  }
  return elo.points.empty() ? "" : LineChart({elo}, "games", "Elo");
}

}  // namespace

void MatchPage::Record(const Pentanomial& pairs) {
  if (CountPairs(pairs) < (std::ssize(history_) + 1) * stride_) return;
  history_.push_back(pairs);
  if (history_.size() < kMaxPoints) return;
  stride_ *= 2;
  std::erase_if(history_, [&](const Pentanomial& earlier) {
    return CountPairs(earlier) % stride_ != 0;
  });
}

std::string MatchPage::Html(const MatchPlan& plan,
                            std::span<const MatchScore> scores,
                            bool running) const {
  std::string body =
      running ? "<meta http-equiv=refresh content=5>\n"
                "<p>The match is running, and this page reloads itself.</p>\n"
              : "<p>The match has stopped.</p>\n";
  const auto add_summary = [&](const std::string& text) {
    absl::StrAppend(&body, "<pre style='white-space: pre-wrap'>",
                    EscapeHtml(text), "</pre>\n");
  };
  if (scores.size() > 1) {
    body += HtmlTable(Crosstable::Of(plan, scores).Rows());
    add_summary(TournamentTotals(plan, scores));
  } else {
    add_summary(Summary(plan, scores[0]));
    std::vector<Pentanomial> history = history_;
    history.push_back(scores[0].pairs);
    if (plan.sprt) body += RatioChart(*plan.sprt, history);
    body += EloChart(history);
  }
  return HtmlPage(kMatchPageTitle, body);
}

}  // namespace basil
