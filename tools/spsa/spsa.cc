#include "tools/spsa/spsa.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/arena/match_openings.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/run/run_folder.h"

namespace basil {
namespace {

constexpr SealedFormat kFormat = {"basil-spsa", 1};
constexpr const char* kStateFile = "run.bin";

Settings SettingsIn(const spsa::Run& run) {
  const std::string& text = run.settings_text();
  if (text.empty()) return {run.settings().begin(), run.settings().end()};
  Settings settings;
  if (text.find(" openings=") == text.npos) {
    settings = ParseSettingsText(text);
    std::string& model = settings["eval"];
    settings["evaluator"] = model.substr(model.find('/') + 1);
    model = model.substr(0, model.find('/'));
    // The parameters' names follow it.
    std::string& seed = settings["seed"];
    seed = seed.substr(0, seed.find(' '));
    settings.try_emplace("hash", "2");
  } else {
    settings = ParseSettingsText(text, "tuned_engine", "openings");
    Openings::RenameTextSettings(settings);
    for (const spsa::Trajectory& parameter : run.trajectories())
      RenameSetting(settings, parameter.name(),
                    "parameter " + parameter.name());
  }
  return settings;
}

template <typename Parameters, typename Name>
std::string NamesOf(const Parameters& parameters, Name name) {
  return absl::StrJoin(parameters, ",",
                       [&](std::string* out, const auto& parameter) {
                         *out += std::invoke(name, parameter);
                       });
}

absl::StatusOr<spsa::Run> OpenRun(const SpsaPlan& plan,
                                  const RunFolder& folder) {
  spsa::Run run;
  ASSIGN_OR_RETURN(const bool begun, folder.Load(kStateFile, kFormat, run));
  Settings wanted = plan.settings;
  wanted.insert({{"rounds", absl::StrCat(plan.rounds)},
                 {"seed", absl::StrCat(plan.seed)}});
  if (!begun) {
    run.mutable_settings()->insert(wanted.begin(), wanted.end());
    for (const SpsaParameter& parameter : plan.parameters) {
      spsa::Trajectory& trajectory = *run.add_trajectories();
      trajectory.set_name(parameter.name);
      trajectory.set_real(!parameter.whole);
      trajectory.add_values(parameter.initial);
    }
  }
  Settings stored = SettingsIn(run);
  stored["names"] = NamesOf(run.trajectories(), &spsa::Trajectory::name);
  wanted["names"] = NamesOf(plan.parameters, &SpsaParameter::name);
  RETURN_IF_ERROR(CheckSameSettings(folder.Path(kStateFile), stored, wanted));
  return run;
}

absl::Status PlayRound(const SpsaPlan& plan, int round, const Contest& contest,
                       spsa::Run& run) {
  // Both shrink to 1 by the last round.
  const double reach = std::pow(1.0 * plan.rounds / (round + 1), 0.101);
  const double gain =
      std::pow(1.1 * plan.rounds / (0.1 * plan.rounds + round + 1), 0.602);

  // Nearer than that, the two settings would often round to the same number.
  const auto nudge_of = [&](const SpsaParameter& parameter) {
    return std::max(reach * parameter.step, parameter.whole ? 0.5 : 0);
  };

  Random random(plan.seed, round);
  std::vector<int> signs;
  Setting first;
  Setting second;
  for (int i = 0; const SpsaParameter& parameter : plan.parameters) {
    const double value = run.trajectories(i++).values(round);
    signs.push_back(random.Below(2) ? 1 : -1);
    const double nudge = signs.back() * nudge_of(parameter);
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
    const double change = parameter.rate * gain * parameter.step *
                          parameter.step / nudge_of(parameter) * lead *
                          signs[i];
    spsa::Trajectory& trajectory = *run.mutable_trajectories(i++);
    trajectory.add_values(std::clamp(trajectory.values(round) + change,
                                     parameter.min, parameter.max));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<spsa::Run> RunSpsa(const SpsaPlan& plan,
                                  const Contest& contest) {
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

absl::StatusOr<Settings> StoredSpsaSettings(const std::string& folder) {
  spsa::Run run;
  RETURN_IF_ERROR(
      kFormat.Load(absl::StrCat(folder, "/", kStateFile), run).status());
  return SettingsIn(run);
}

}  // namespace basil
