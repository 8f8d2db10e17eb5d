#include "tools/spsa/contests.h"

#include <algorithm>

#include "engine/arena/duel.h"
#include "engine/base/status_macros.h"
#include "engine/io/interrupt.h"
#include "engine/run/run_folder.h"
#include "tools/spsa/report.h"

namespace basil {
namespace {

// For the calling thread's searches.
void Apply(const std::vector<Tunable>& tunables, const Setting& setting) {
  for (const Tunable& own : Tunables()) {
    const auto found = std::ranges::find(tunables, absl::string_view(own.name),
                                         &Tunable::name);
    if (found != tunables.end())
      *own.value = static_cast<int>(setting[found - tunables.begin()]);
  }
}

EngineSpec WithValues(EngineSpec spec,
                      std::span<const SpsaParameter> parameters,
                      const Setting& values) {
  for (size_t i = 0; i < parameters.size(); ++i) {
    spec.options.push_back(
        {parameters[i].name, ValueText(values[i], parameters[i].whole)});
  }
  return spec;
}

}  // namespace

std::vector<SpsaParameter> SearchContest::Parameters(
    std::span<const Tunable> tunables, double rate) {
  std::vector<SpsaParameter> parameters;
  for (const Tunable& own : tunables) {
    parameters.push_back({own.name, true, 1.0 * own.initial, 1.0 * own.min,
                          1.0 * own.max, 1.0 * own.step, rate});
  }
  return parameters;
}

absl::StatusOr<int> SearchContest::operator()(int round, const Setting& first,
                                              const Setting& second) const {
  // A soft limit would give more nodes to the side that prunes less.
  const Duel duel = {
      .models = {model, model},
      .limits = {.nodes = nodes},
      .seed = seed,
      .threads = threads,
      .before_search =
          [&](int player) { Apply(tunables, player == 0 ? first : second); },
      .hash_megabytes = hash_megabytes};
  const std::optional<Pentanomial> counts =
      duel.PlayPairs(int64_t{pairs} * round, pairs, Interrupted);
  if (!counts) return RunInterrupted();
  const auto [swept, behind, level, ahead, sweeping] = *counts;
  return 2 * (sweeping - swept) + ahead - behind;
}

absl::Status UciContest::Check() const {
  std::vector<EngineSpec> extremes;
  for (const auto bound : {&SpsaParameter::min, &SpsaParameter::max}) {
    Setting values;
    for (const SpsaParameter& parameter : parameters)
      values.push_back(parameter.*bound);
    extremes.push_back(WithValues(match.engines[0], parameters, values));
  }
  return TryEngines(extremes, match.openings.variant(), match.rules.timeout,
                    log);
}

absl::StatusOr<int> UciContest::operator()(int round, const Setting& first,
                                           const Setting& second) {
  const EngineSpec engine = match.engines[0];
  match.engines = {WithValues(engine, parameters, first),
                   WithValues(engine, parameters, second)};
  match.first_opening = round * match.games / 2;
  MatchScore score;
  const absl::Status status =
      RunMatch(match, score, [&](const MatchGame& game) {
        if (game.at_fault)
          log << "Round " << round + 1 << ": " << game.reason << "\n";
        return faults.AddGame(game.at_fault.has_value());
      });
  match.engines[0] = engine;
  RETURN_IF_ERROR(status);
  return static_cast<int>(score.wins - score.losses);
}

}  // namespace basil
