#include "tools/wdl/fit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "tools/lib/html/chart.h"

namespace basil {
namespace {

constexpr int kCoefficients = 8;
using Coefficients = std::array<double, kCoefficients>;
// The right-hand side comes last.
using Equation = std::array<double, kCoefficients + 1>;
using Equations = std::array<Equation, kCoefficients>;

// How the chance of a win changes with each coefficient, and then by how much
// it falls short of `observed`.
Equation WinEquation(const WdlModel& model, int score, int material,
                     double observed) {
  const double win = model.Predict(score, material).win;
  const double even_score = model.EvenScore(material);
  const double slope = win * (1 - win) / model.Spread(material);
  const WdlModel::Cubic powers = WdlModel::Powers(material);
  Equation equation;
  for (int i = 0; i < 4; ++i) {
    equation[i] = -slope * even_score * powers[i];
    equation[4 + i] = slope * (even_score - score) * powers[i];
  }
  equation.back() = observed - win;
  return equation;
}

// The least-squares problem, made linear around `model`.
Equations NormalEquations(const WdlModel& model, const OutcomeCounts& counts) {
  Equations equations = {};
  for (const auto& [situation, outcomes] : counts.cells()) {
    const auto [score, material] = situation;
    const double total = outcomes.total();
    const Equation win =
        WinEquation(model, score, material, outcomes.wins / total);
    const Equation loss =
        WinEquation(model, -score, material, outcomes.losses / total);
    for (int row = 0; row < kCoefficients; ++row) {
      for (int i = 0; i <= kCoefficients; ++i) {
        // The errors of the win, the loss, and the draw that is the rest.
        equations[row][i] +=
            total * (win[row] * win[i] + loss[row] * loss[i] +
                     (win[row] + loss[row]) * (win[i] + loss[i]));
      }
    }
  }
  // Holds still what the games say nothing about.
  for (int row = 0; row < kCoefficients; ++row) equations[row][row] += 1;
  // A game's positions share one result, so the curves would follow the luck
  // of a few hundred games. Their bends are pulled toward zero.
  constexpr double kStiffness = 200;
  for (const int power : {2, 3}) {
    for (const auto& [row, bend] :
         {std::pair(power, model.log_even_score[power]),
          std::pair(4 + power, model.log_spread[power])}) {
      equations[row][row] += kStiffness;
      equations[row].back() -= kStiffness * bend;
    }
  }
  return equations;
}

// Normal equations are positive definite, so elimination needs no pivoting.
Coefficients Solve(Equations equations) {
  for (int pivot = 0; pivot < kCoefficients; ++pivot) {
    for (int row = 0; row < kCoefficients; ++row) {
      if (row == pivot) continue;
      const double factor = equations[row][pivot] / equations[pivot][pivot];
      for (int i = 0; i <= kCoefficients; ++i) {
        equations[row][i] -= factor * equations[pivot][i];
      }
    }
  }
  Coefficients solution;
  for (int row = 0; row < kCoefficients; ++row) {
    solution[row] = equations[row].back() / equations[row][row];
  }
  return solution;
}

// Of the points expected if a win and a draw are worth this much.
std::vector<Tenth> Tenths(const WdlModel& model, const OutcomeCounts& counts,
                          double win_worth, double draw_worth) {
  std::vector<Tenth> tenths(10);
  for (const auto& [situation, seen] : counts.cells()) {
    const Chances chances = model.Predict(situation.score, situation.material);
    const double predicted =
        win_worth * chances.win + draw_worth * chances.draw;
    Tenth& tenth = tenths[std::min(static_cast<int>(10 * predicted), 9)];
    tenth.positions += seen.total();
    tenth.predicted += seen.total() * predicted;
    tenth.observed += win_worth * seen.wins + draw_worth * seen.draws;
  }
  std::erase_if(tenths,
                [](const Tenth& tenth) { return tenth.positions == 0; });
  for (Tenth& tenth : tenths) {
    tenth.predicted /= tenth.positions;
    tenth.observed /= tenth.positions;
  }
  return tenths;
}

auto Named(const Calibration& calibration) {
  return std::array{std::pair("win", calibration.wins),
                    std::pair("draw", calibration.draws),
                    std::pair("points", calibration.points)};
}

}  // namespace

WdlModel FitWdlModel(const OutcomeCounts& counts) {
  constexpr int kSteps = 40;
  constexpr double kLongestStep = 0.3;
  WdlModel model = {{std::log(150.0)}, {std::log(100.0)}};
  for (int i = 0; i < kSteps; ++i) {
    const Coefficients step = Solve(NormalEquations(model, counts));
    const auto [least, most] = std::ranges::minmax(step);
    const double share = kLongestStep / std::max({kLongestStep, most, -least});
    for (int power = 0; power < 4; ++power) {
      model.log_even_score[power] += share * step[power];
      model.log_spread[power] += share * step[4 + power];
    }
  }
  return model;
}

Calibration Calibration::Of(const WdlModel& model,
                            const OutcomeCounts& counts) {
  return {.wins = Tenths(model, counts, 1, 0),
          .draws = Tenths(model, counts, 0, 1),
          .points = Tenths(model, counts, 1, 0.5)};
}

std::string Calibration::Table() const {
  std::string text;
  for (const auto& [name, tenths] : Named(*this)) {
    absl::StrAppendFormat(&text, "%-6s  predicted  observed   gap  positions\n",
                          name);
    for (const auto& [positions, predicted, observed] : tenths) {
      absl::StrAppendFormat(&text, "%16.1f%% %8.1f%% %+5.1f %10.0f\n",
                            100 * predicted, 100 * observed,
                            100 * (observed - predicted), positions);
    }
  }
  return text;
}

std::string Calibration::Chart() const {
  std::vector<Series> lines = {{"ideal", {{0, 0}, {100, 100}}}};
  for (const auto& [name, tenths] : Named(*this)) {
    lines.push_back({name, {}});
    for (const Tenth& tenth : tenths) {
      lines.back().points.push_back(
          {100 * tenth.predicted, 100 * tenth.observed});
    }
  }
  return LineChart(lines, "predicted, %", "observed, %");
}

std::string SourceOf(const WdlModel& model) {
  return absl::StrFormat(
      "// Fitted by //tools/wdl.\n.log_even_score = {%s},\n.log_spread = "
      "{%s},\n",
      absl::StrJoin(model.log_even_score, ", "),
      absl::StrJoin(model.log_spread, ", "));
}

}  // namespace basil
