#include "tools/tune/tuner.h"

#include <cstdio>
#include <filesystem>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/io/overwrite.h"
#include "engine/run/program.h"
#include "engine/run/run_folder.h"
#include "eval/handcrafted/handcrafted.h"
#include "eval/handcrafted/weights.h"
#include "tools/lib/html/page.h"
#include "tools/tune/report.h"

namespace basil {
namespace {

constexpr const char* kWeightsName = "weights.txt";
constexpr const char* kReportName = "report.html";

absl::StatusOr<Weights> StartingWeights(
    const TuneOptions& options,
    const std::optional<TuningCheckpoint>& earlier) {
  Weights weights =
      earlier && earlier->start ? *earlier->start : BuiltinWeights();
  if (!options.start_path.empty()) {
    ASSIGN_OR_RETURN(LineReader reader, LineReader::Open(options.start_path));
    ASSIGN_OR_RETURN(weights, ReadWeights(std::move(reader)));
  }
  for (int i = 0; i < kWeightCount; ++i) {
    if (options.dropped[i]) weights[i] = {};
  }
  return weights;
}

Settings SettingsOf(const TuneOptions& options, const Weights& start,
                    const Dataset& dataset, const Objective& objective) {
  const Schedule& schedule = options.schedule;
  Settings settings = {
      {"starting_weights", HandcraftedModel(start).fingerprint()},
      {"training_positions", absl::StrCat(dataset.training.size())},
      // It stands for the positions and their labels.
      {"starting_loss",
       absl::StrCat(
           objective.Loss(ToReal(start), dataset.training, schedule.threads))},
      {"frozen", absl::StrFormat("%08x", Crc32(schedule.frozen.to_string()))},
      {"pulled", absl::StrFormat("%08x/%g", Crc32(schedule.pulled.to_string()),
                                 schedule.pull_positions)}};
  settings.insert(options.flags.begin(), options.flags.end());
  return settings;
}

std::string Summary(const Dataset& dataset, const Objective& objective,
                    const std::vector<EpochLoss>& losses) {
  return absl::StrFormat(
      "Tuned for %d epochs on %d positions, with %d more held out.\n"
      "Sigmoid scale %.1f, result weight %g.\n"
      "Training loss %.6f to %.6f; held-out loss %.6f to %.6f.\n",
      losses.back().epoch, dataset.training.size(), dataset.held_out.size(),
      objective.sigmoid_scale, objective.result_weight, losses.front().training,
      losses.back().training, losses.front().held_out, losses.back().held_out);
}

absl::Status CheckOutputs(const TuneOptions& options,
                          const std::filesystem::path& folder) {
  OverwritePolicy policy = {options.data, options.force};
  policy.inputs.push_back(options.start_path);
  RETURN_IF_ERROR(CreateFolder(folder));
  RETURN_IF_ERROR(
      policy.Check(folder / kWeightsName, OfKind(FileKind::kWeights)));
  return policy.Check(folder / kReportName,
                      Containing(PageSignature(kTuningReportTitle)));
}

// By the held-out positions, if there are any.
bool FitsWorse(const Weights& tuned, const Weights& start,
               const Dataset& dataset, const Objective& objective,
               int threads) {
  const auto& samples =
      dataset.held_out.empty() ? dataset.training : dataset.held_out;
  return objective.Loss(ToReal(tuned), samples, threads) >
         objective.Loss(ToReal(start), samples, threads);
}

absl::Status WriteResults(const TuneOptions& options,
                          const TuningCheckpoint& run, const Dataset& dataset,
                          const Objective& objective, std::ostream& out,
                          std::ostream& log) {
  const Weights tuned = Rounded(run.state.weights);
  const std::string summary = Summary(dataset, objective, run.state.losses);
  const std::string text = FormatWeights(
      tuned,
      summary + "The square tables descend from Ronald Friederich's PeSTO.");
  std::filesystem::path folder = options.folder;
  if (Interrupted() && std::filesystem::exists(folder / kWeightsName)) {
    folder /= kInterruptedFolder;
    RETURN_IF_ERROR(CheckOutputs(options, folder));
  }
  RETURN_IF_ERROR(WriteFile(folder / kWeightsName, text));
  RETURN_IF_ERROR(
      WriteFile(folder / kReportName,
                TuningReport(summary, run.state.losses, *run.start, tuned)));
  out << summary << "Wrote weights.txt and report.html in " << folder << ".\n";
  const bool worse = FitsWorse(tuned, *run.start, dataset, objective,
                               options.schedule.threads);
  if (worse) {
    log << "Warning: these weights fit worse than the starting ones. "
           "Give more positions, or a lower --learning_rate.\n";
  }
  if (Interrupted()) return RunInterrupted();
  std::remove((options.folder + "/" + TuningCheckpoint::kFileName).c_str());
  if (options.install_path.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(Require(!worse || options.force,
                          "they are not installed without --force"));
  return WriteFile(options.install_path, text);
}

}  // namespace

absl::Status Tune(const TuneOptions& options,
                  std::optional<TuningCheckpoint> earlier, std::ostream& out,
                  std::ostream& log) {
  ASSIGN_OR_RETURN(const Weights start, StartingWeights(options, earlier));
  RETURN_IF_ERROR(CheckOutputs(options, options.folder));
  ASSIGN_OR_RETURN(const RunFolder folder, RunFolder::Open(options.folder));
  ASSIGN_OR_RETURN(Dataset dataset,
                   ReadDataset(options.data, options.dataset, start,
                               HandcraftedModel(start)));
  Objective objective = options.objective;
  if (objective.sigmoid_scale == 0)
    objective.sigmoid_scale = FitSigmoidScale(ToReal(start), dataset.training);

  TuningCheckpoint run = {
      SettingsOf(options, start, dataset, objective), start, {ToReal(start)}};
  if (earlier) {
    RETURN_IF_ERROR(CheckSameSettings(folder.Path(TuningCheckpoint::kFileName),
                                      earlier->settings, run.settings));
    run.state = std::move(earlier->state);
  }
  absl::Status saved;
  const auto on_epoch = [&](const EpochLoss& loss) {
    saved = run.Save(options.folder);
    log << absl::StrFormat("epoch %3d  training %.6f  held out %.6f\n",
                           loss.epoch, loss.training, loss.held_out);
    return saved.ok() && !Interrupted();
  };
  Optimize(ToReal(start), dataset, objective, options.schedule, on_epoch,
           run.state);
  RETURN_IF_ERROR(saved);
  return WriteResults(options, run, dataset, objective, out, log);
}

}  // namespace basil
