#include "tools/spsa/uci_contest.h"

#include <vector>

#include "tools/spsa/report.h"

namespace basil {
namespace {

EngineSpec WithValues(EngineSpec spec,
                      std::span<const SpsaParameter> parameters,
                      const RealSetting& values) {
  for (size_t i = 0; i < parameters.size(); ++i) {
    spec.options.push_back(
        {parameters[i].name, ValueText(values[i], parameters[i].whole)});
  }
  return spec;
}

}  // namespace

absl::Status CheckParameters(const MatchPlan& plan,
                             std::span<const SpsaParameter> parameters,
                             std::ostream& log) {
  std::vector<EngineSpec> extremes;
  for (const auto bound : {&SpsaParameter::min, &SpsaParameter::max}) {
    RealSetting values;
    for (const SpsaParameter& parameter : parameters)
      values.push_back(parameter.*bound);
    extremes.push_back(WithValues(plan.engines[0], parameters, values));
  }
  return TryEngines(extremes, plan.openings.variant(), plan.rules.timeout, log);
}

RealContest UciContest(MatchPlan& plan,
                       std::span<const SpsaParameter> parameters,
                       std::ostream& log) {
  return [&plan, parameters, &log, engine = plan.engines[0],
          faults_in_a_row = 0](
             int round, const RealSetting& first,
             const RealSetting& second) mutable -> absl::StatusOr<int> {
    plan.engines = {WithValues(engine, parameters, first),
                    WithValues(engine, parameters, second)};
    plan.first_opening = round * plan.games / 2;
    MatchScore score;
    const absl::Status status =
        RunMatch(plan, score, [&](const MatchGame& game) {
          if (IsFault(game.termination))
            log << "Round " << round + 1 << ": " << game.reason << "\n";
          faults_in_a_row = IsFault(game.termination) ? faults_in_a_row + 1 : 0;
          return faults_in_a_row < 10
                     ? absl::OkStatus()
                     : absl::AbortedError(
                           "the engine failed in 10 games in a row");
        });
    if (!status.ok()) return status;
    return static_cast<int>(score.wins - score.losses);
  };
}

}  // namespace basil
