#include "tools/match/bench_comparison.h"

#include <array>
#include <cmath>
#include <regex>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "engine/run/progress.h"
#include "tools/match/revisions.h"

namespace basil {

absl::StatusOr<uint64_t> BenchNodesIn(absl::string_view output) {
  const std::regex form(
      R"((\d{1,18}) +nodes\b|nodes(?: searched)?[ :=]+(\d{1,18}))",
      std::regex::icase);
  const std::vector<std::string> lines = absl::StrSplit(output, '\n');
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    std::smatch found;
    uint64_t nodes = 0;
    if (!line->starts_with("info") && std::regex_search(*line, found, form) &&
        absl::SimpleAtoi(found.str(1) + found.str(2), &nodes)) {
      return nodes;
    }
  }
  return absl::InvalidArgumentError(
      "the engine's `bench` prints no count of nodes; give --sprt to play "
      "without one");
}

absl::StatusOr<uint64_t> BenchNodes(const std::string& engine) {
  ASSIGN_OR_RETURN(const std::string output,
                   RunCommand(".", {engine, "bench"}));
  return BenchNodesIn(output);
}

std::string DescribeSpeedUp(std::span<const double, kBenchPairs> ratios) {
  constexpr double kStudent95 = 2.093;  // For 19 degrees of freedom.
  static_assert(kBenchPairs == 20);
  double mean = 0;
  for (const double ratio : ratios) mean += std::log(ratio) / kBenchPairs;
  double variance = 0;
  for (const double ratio : ratios)
    variance += std::pow(std::log(ratio) - mean, 2) / (kBenchPairs - 1);
  return absl::StrFormat(
      "%+.1f%% +/- %.1f%%", 100 * std::expm1(mean),
      100 * std::exp(mean) * kStudent95 * std::sqrt(variance / kBenchPairs));
}

absl::StatusOr<std::string> CompareSpeed(const std::string& engine,
                                         const std::string& base) {
  Progress progress;
  std::array<double, kBenchPairs> ratios;
  for (size_t pair = 0; pair < kBenchPairs; ++pair) {
    if (progress.Due())
      progress.Show(
          absl::StrCat(pair, " of ", kBenchPairs, " pairs of benches"));
    std::array<double, 2> seconds = {};
    for (const size_t side : {pair % 2, 1 - pair % 2}) {
      const double start = progress.seconds();
      RETURN_IF_ERROR(BenchNodes(side == 0 ? engine : base).status());
      seconds[side] = progress.seconds() - start;
    }
    ratios[pair] = seconds[1] / seconds[0];
  }
  return absl::StrCat(DescribeSpeedUp(ratios), " in ", kBenchPairs,
                      " pairs of benches");
}

}  // namespace basil
