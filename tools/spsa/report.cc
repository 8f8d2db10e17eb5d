#include "tools/spsa/report.h"

#include <cmath>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/run/settings.h"
#include "tools/lib/html/chart.h"
#include "tools/lib/html/page.h"

namespace basil {
namespace {

std::string Latest(const spsa::Trajectory& trajectory) {
  return ValueText(*trajectory.values().rbegin(), !trajectory.real());
}

}  // namespace

std::string ValueText(double value, bool whole) {
  return whole ? absl::StrCat(std::lround(value)) : absl::StrCat(value);
}

// If a parameter does not matter, the sign of each of its steps is a coin's
// toss.
double DeviationsMoved(const spsa::Trajectory& trajectory) {
  const auto& values = trajectory.values();
  double variance = 0;
  for (int i = 1; i < values.size(); ++i)
    variance += std::pow(values[i] - values[i - 1], 2);
  return variance > 0 ? (*values.rbegin() - values[0]) / std::sqrt(variance)
                      : 0;
}

std::string MovesBeyondNoise(const spsa::Run& run) {
  constexpr double kNoise = 2;
  std::string text;
  for (const spsa::Trajectory& trajectory : run.trajectories()) {
    const double deviations = std::abs(DeviationsMoved(trajectory));
    if (deviations < kNoise) continue;
    absl::StrAppendFormat(&text,
                          "  %s: %g -> %s, by %.1f standard deviations\n",
                          trajectory.name(), trajectory.values(0),
                          Latest(trajectory), deviations);
  }
  if (text.empty())
    return "No parameter has moved further than noise would move it.\n";
  return "These have moved further than noise would move 19 of 20 "
         "parameters:\n" +
         text;
}

std::string SpsaPage(const spsa::Run& run) {
  std::vector<std::vector<std::string>> rows = {
      {"Parameter", "Start", "Now", "Standard deviations of noise"}};
  std::string charts;
  for (const spsa::Trajectory& trajectory : run.trajectories()) {
    rows.push_back({trajectory.name(), absl::StrCat(trajectory.values(0)),
                    Latest(trajectory),
                    absl::StrFormat("%+.1f", DeviationsMoved(trajectory))});
    Series series = {trajectory.name(), {}};
    for (double round = 0; const double value : trajectory.values()) {
      series.points.push_back({round++, value});
    }
    charts += LineChart({series}, "round", trajectory.name());
  }
  return HtmlPage(kSpsaPageTitle,
                  absl::StrCat("<p>",
                               EscapeHtml(run.settings_text() +
                                          SettingsText({run.settings().begin(),
                                                        run.settings().end()})),
                               "</p>\n", HtmlTable(rows), charts));
}

std::string AsUciOptions(const spsa::Run& run) {
  return absl::StrJoin(
      run.trajectories(), ",",
      [](std::string* text, const spsa::Trajectory& trajectory) {
        absl::StrAppend(text, trajectory.name(), "=", Latest(trajectory));
      });
}

std::string WithNewDefaults(std::string source, const spsa::Run& run) {
  for (const spsa::Trajectory& trajectory : run.trajectories()) {
    const size_t row = source.find("X(" + trajectory.name() + ",");
    if (row == source.npos) continue;
    const size_t column = source.find(',', row) + 1;
    const size_t width = source.find(',', column) - column;
    source.replace(
        column, width,
        absl::StrFormat("%*s", static_cast<int>(width), Latest(trajectory)));
  }
  return source;
}

// OpenBench's form refuses a line end after the last line.
std::string OpenBenchInput(std::span<const Tunable> parameters, double rate) {
  std::string text;
  for (const Tunable& parameter : parameters) {
    absl::StrAppendFormat(&text, "%s%s, int, %d, %d, %d, %d, %g",
                          text.empty() ? "" : "\n", parameter.name,
                          parameter.initial, parameter.min, parameter.max,
                          parameter.step, rate);
  }
  return text;
}

}  // namespace basil
