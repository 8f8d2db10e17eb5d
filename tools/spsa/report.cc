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

std::string SpsaPage(const spsa::Run& run) {
  std::vector<std::vector<std::string>> rows = {{"Parameter", "Start", "Now"}};
  std::string charts;
  for (const spsa::Trajectory& trajectory : run.trajectories()) {
    rows.push_back({trajectory.name(), absl::StrCat(trajectory.values(0)),
                    Latest(trajectory)});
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
