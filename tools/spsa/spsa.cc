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

absl::StatusOr<spsa::Run> OpenRun(const SpsaOptions& options,
                                  const RunFolder& folder) {
  spsa::Run run;
  ASSIGN_OR_RETURN(const bool begun, folder.Load(kStateFile, kFormat, run));
  if (!begun) {
    run.set_settings(SettingsOf(options));
    for (const Tunable& parameter : options.parameters) {
      spsa::Trajectory& trajectory = *run.add_trajectories();
      trajectory.set_name(parameter.name);
      trajectory.add_values(parameter.initial);
    }
  }
  RETURN_IF_ERROR(CheckSameSettings(folder.Path(kStateFile), run.settings(),
                                    SettingsOf(options)));
  return run;
}

// False if the contest was stopped.
bool PlayRound(const SpsaOptions& options, int round, const Contest& contest,
               spsa::Run& run) {
  // Both shrink to 1 by the last round.
  const double reach = std::pow(1.0 * options.rounds / (round + 1), 0.101);
  const double gain = std::pow(
      1.1 * options.rounds / (0.1 * options.rounds + round + 1), 0.602);

  Random random(options.seed, round);
  std::vector<int> signs;
  Setting first;
  Setting second;
  for (int i = 0; const Tunable& parameter : options.parameters) {
    const double value = run.trajectories(i++).values(round);
    signs.push_back(random.Below(2) ? 1 : -1);
    const double nudge = signs.back() * reach * parameter.step;
    // Rounding at random lets a fraction count.
    const double dither = random.Unit();
    const auto whole = [&](double real) {
      return std::clamp(static_cast<int>(std::floor(real + dither)),
                        parameter.min, parameter.max);
    };
    first.push_back(whole(value + nudge));
    second.push_back(whole(value - nudge));
  }

  const std::optional<int> lead = contest(round, first, second);
  if (!lead) return false;
  for (int i = 0; const Tunable& parameter : options.parameters) {
    const double change =
        options.rate * gain / reach * parameter.step * *lead * signs[i];
    spsa::Trajectory& trajectory = *run.mutable_trajectories(i++);
    trajectory.add_values(std::clamp<double>(trajectory.values(round) + change,
                                             parameter.min, parameter.max));
  }
  return true;
}

}  // namespace

absl::StatusOr<spsa::Run> RunSpsa(const SpsaOptions& options,
                                  const Contest& contest) {
  ASSIGN_OR_RETURN(const RunFolder folder, RunFolder::Open(options.folder));
  ASSIGN_OR_RETURN(spsa::Run run, OpenRun(options, folder));
  for (int round = run.trajectories(0).values_size() - 1;
       round < options.rounds && PlayRound(options, round, contest, run);
       ++round) {
    RETURN_IF_ERROR(folder.Save(kStateFile, kFormat, run));
  }
  return run;
}

}  // namespace basil
