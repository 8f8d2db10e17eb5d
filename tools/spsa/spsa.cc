#include "tools/spsa/spsa.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/io/run_folder.h"

namespace basil {
namespace {

constexpr SealedFormat kFormat = {"basil-spsa", 1};
constexpr const char* kStateFile = "run.bin";

// Runs are matched by this text, so it must not change.
std::string SettingsOf(const SpsaOptions& options) {
  std::string text =
      absl::StrFormat("%s rounds=%d rate=%g seed=%d", options.conditions,
                      options.rounds, options.rate, options.seed);
  for (const Tunable& parameter : options.parameters) {
    absl::StrAppend(&text, " ", parameter.name);
  }
  return text;
}

absl::StatusOr<spsa::Run> OpenRun(const SpsaPlan& plan,
                                  const RunFolder& folder) {
  spsa::Run run;
  ASSIGN_OR_RETURN(const bool begun, folder.Load(kStateFile, kFormat, run));
  if (!begun) {
    run.set_settings(plan.settings);
    for (const SpsaParameter& parameter : plan.parameters) {
      spsa::Trajectory& trajectory = *run.add_trajectories();
      trajectory.set_name(parameter.name);
      trajectory.set_real(!parameter.whole);
      trajectory.add_values(parameter.initial);
    }
  }
  RETURN_IF_ERROR(CheckSameSettings(folder.Path(kStateFile), run.settings(),
                                    plan.settings));
  return run;
}

absl::Status PlayRound(const SpsaPlan& plan, int round,
                       const RealContest& contest, spsa::Run& run) {
  // Both shrink to 1 by the last round.
  const double reach = std::pow(1.0 * plan.rounds / (round + 1), 0.101);
  const double gain =
      std::pow(1.1 * plan.rounds / (0.1 * plan.rounds + round + 1), 0.602);

  Random random(plan.seed, round);
  std::vector<int> signs;
  RealSetting first;
  RealSetting second;
  for (int i = 0; const SpsaParameter& parameter : plan.parameters) {
    const double value = run.trajectories(i++).values(round);
    signs.push_back(random.Below(2) ? 1 : -1);
    const double nudge = signs.back() * reach * parameter.step;
    // Rounding at random lets a fraction count.
    const double dither = random.Unit();
    const auto playable = [&](double real) {
      return std::clamp(parameter.whole ? std::floor(real + dither) : real,
                        parameter.min, parameter.max);
    };
    first.push_back(playable(value + nudge));
    second.push_back(playable(value - nudge));
  }

  ASSIGN_OR_RETURN(const int lead, contest(round, first, second));
  for (int i = 0; const SpsaParameter& parameter : plan.parameters) {
    const double change =
        parameter.rate * gain / reach * parameter.step * lead * signs[i];
    spsa::Trajectory& trajectory = *run.mutable_trajectories(i++);
    trajectory.add_values(std::clamp(trajectory.values(round) + change,
                                     parameter.min, parameter.max));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<spsa::Run> RunSpsa(const SpsaPlan& plan,
                                  const RealContest& contest) {
  ASSIGN_OR_RETURN(const RunFolder folder, RunFolder::Open(plan.folder));
  ASSIGN_OR_RETURN(spsa::Run run, OpenRun(plan, folder));
  for (int round = run.trajectories(0).values_size() - 1; round < plan.rounds;
       ++round) {
    const absl::Status status = PlayRound(plan, round, contest, run);
    if (absl::IsCancelled(status)) break;
    RETURN_IF_ERROR(status);
    RETURN_IF_ERROR(folder.Save(kStateFile, kFormat, run));
  }
  return run;
}

absl::StatusOr<spsa::Run> RunSpsa(const SpsaOptions& options,
                                  const Contest& contest) {
  SpsaPlan plan = {
      options.folder, {}, options.rounds, options.seed, SettingsOf(options)};
  for (const Tunable& own : options.parameters) {
    plan.parameters.push_back({own.name, true, 1.0 * own.initial, 1.0 * own.min,
                               1.0 * own.max, 1.0 * own.step, options.rate});
  }
  return RunSpsa(plan,
                 [&](int round, const RealSetting& first,
                     const RealSetting& second) -> absl::StatusOr<int> {
                   const std::optional<int> lead =
                       contest(round, {first.begin(), first.end()},
                               {second.begin(), second.end()});
                   if (!lead) return RunInterrupted();
                   return *lead;
                 });
}

}  // namespace basil
