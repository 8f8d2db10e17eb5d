#include <algorithm>
#include <filesystem>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/io/encoding_flag.h"
#include "engine/io/file.h"
#include "engine/io/flags.h"
#include "engine/io/force_flag.h"
#include "engine/io/overwrite.h"
#include "engine/io/program.h"
#include "eval/handcrafted/handcrafted.h"
#include "eval/handcrafted/weights.h"
#include "tools/html/page.h"
#include "tools/tune/checkpoint.h"
#include "tools/tune/optimizer.h"
#include "tools/tune/report.h"

using Names = std::vector<std::string>;

ABSL_FLAG(std::string, out, "",
          "The folder for weights.txt and report.html. Required.");
ABSL_FLAG(bool, install, false,
          "Also replace the checked-in weights. Needs `bazel run`.");
ABSL_FLAG(std::string, start, "",
          "Weights to start from, if not the built-in ones.");
ABSL_FLAG(
    double, result_weight, 0.5,
    "The game result's share of the target; the search score has the rest.");
ABSL_FLAG(double, sigmoid_scale, 0,
          "Centipawns for odds of e to 1; 0 fits it to the data.");
ABSL_FLAG(double, held_out, 0.05,
          "The share of games kept back to judge the fit.");
ABSL_FLAG(int64_t, positions, 0,
          "Read at most this many positions; 0 reads all.");
ABSL_FLAG(Names, freeze, {},
          "Groups or terms that keep their starting weights.");
ABSL_FLAG(Names, drop, {},
          "Groups or terms held at zero, to measure what they are worth.");
ABSL_FLAG(Names, pull, {"all"},
          "Groups or terms pulled toward their starting weights.");
ABSL_FLAG(double, pull_positions, 100,
          "How many positions the pull counts for.");
ABSL_FLAG(int, epochs, basil::Schedule().epochs, "Passes over the data.");
ABSL_FLAG(int, batch_size, basil::Schedule().batch_size, "Positions a step.");
ABSL_FLAG(double, learning_rate, basil::Schedule().learning_rate,
          "The most that a weight moves in one early step.");
ABSL_FLAG(int, threads, std::thread::hardware_concurrency(), "Threads.");
ABSL_FLAG(uint64_t, seed, 1, "Chooses the order of the positions.");
ABSL_FLAG(std::string, format, "",
          "Read another trainer's data: text, bullet, viri or plain.");
ABSL_FLAG(std::string, score_view, "white",
          "Whose scores text files give: white or mover; none ignores them.");
ABSL_FLAG(std::string, result_view, "white",
          "Whose results text files give: white or mover.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Tunes the handcrafted evaluation's weights to labelled positions. The same
command again resumes.

Usage:   tune --out=DIR [FLAG...] PATH...
Example: tune --out=tuned --freeze=squares games/

A PATH is a folder of games, a .pb file, or text with one position a line:
FEN c9 "1-0";  or  FEN [0.5] SCORE  or  FEN | SCORE | RESULT
)";

absl::StatusOr<bool> IsMoverView(const absl::Flag<std::string>& flag) {
  const std::string view = absl::GetFlag(flag);
  if (view == "white" || view == "mover") return view == "mover";
  return absl::InvalidArgumentError(
      absl::StrCat("a view is white or mover, not ", Quoted(view)));
}

absl::StatusOr<DatasetOptions> DatasetFlags() {
  DatasetOptions options = {.encoding = absl::GetFlag(FLAGS_encoding)};
  ASSIGN_OR_RETURN(const DataFormat format,
                   DataFormat::Named(absl::GetFlag(FLAGS_format), ""));
  options.format = format.kind;
  ASSIGN_OR_RETURN(options.held_out_share, FlagWithin(FLAGS_held_out, 0, 0.9));
  ASSIGN_OR_RETURN(const int64_t positions,
                   FlagWithin(FLAGS_positions, 0, 1e12));
  if (positions > 0) options.max_positions = positions;
  if (absl::GetFlag(FLAGS_score_view) == "none") {
    options.text_views.ignore_scores = true;
  } else {
    ASSIGN_OR_RETURN(options.text_views.score, IsMoverView(FLAGS_score_view));
  }
  ASSIGN_OR_RETURN(options.text_views.result, IsMoverView(FLAGS_result_view));
  const auto [score, result, ignore_scores] = options.text_views;
  RETURN_IF_ERROR(Require(
      format.kind == DataFormat::kBasil || format.kind == DataFormat::kText ||
          !(score || result || ignore_scores),
      "--score_view and --result_view are for text; this format fixes both"));
  return options;
}

absl::StatusOr<Schedule> ScheduleFlags() {
  Schedule schedule = {.seed = absl::GetFlag(FLAGS_seed)};
  ASSIGN_OR_RETURN(schedule.epochs, FlagWithin(FLAGS_epochs, 0, 10'000));
  ASSIGN_OR_RETURN(schedule.batch_size, FlagWithin(FLAGS_batch_size, 256, 1e9));
  ASSIGN_OR_RETURN(schedule.learning_rate,
                   FlagWithin(FLAGS_learning_rate, 0, 100));
  ASSIGN_OR_RETURN(schedule.threads, FlagWithin(FLAGS_threads, 1, 1024));
  ASSIGN_OR_RETURN(schedule.frozen, SelectWeights(absl::GetFlag(FLAGS_freeze)));
  ASSIGN_OR_RETURN(schedule.pulled, SelectWeights(absl::GetFlag(FLAGS_pull)));
  ASSIGN_OR_RETURN(schedule.pull_positions,
                   FlagWithin(FLAGS_pull_positions, 0, 1e12));
  return schedule;
}

Weights Without(const WeightSet& dropped, Weights weights) {
  for (int i = 0; i < kWeightCount; ++i) {
    if (dropped[i]) weights[i] = {};
  }
  return weights;
}

absl::StatusOr<Weights> StartingWeights(const WeightSet& dropped) {
  Weights weights = BuiltinWeights();
  if (const std::string path = absl::GetFlag(FLAGS_start); !path.empty()) {
    ASSIGN_OR_RETURN(LineReader reader, LineReader::Open(path));
    ASSIGN_OR_RETURN(weights, ReadWeights(std::move(reader)));
  }
  return Without(dropped, weights);
}

Objective WithScale(Objective objective, const Weights& start,
                    const Dataset& dataset) {
  if (objective.sigmoid_scale == 0) {
    objective.sigmoid_scale = FitSigmoidScale(ToReal(start), dataset.training);
  }
  return objective;
}

// Whether `folder` holds this run, begun from `start`.
absl::StatusOr<bool> BeganFrom(const Weights& start, const RunFolder& folder,
                               const Dataset& dataset,
                               const Objective& objective,
                               const Schedule& schedule) {
  if (!TuningCheckpoint::IsIn(folder)) return false;
  TuningState state = {ToReal(start)};
  const TuningCheckpoint checkpoint(folder, state.weights, dataset,
                                    WithScale(objective, start, dataset),
                                    schedule);
  RETURN_IF_ERROR(checkpoint.Load(state));
  return !state.losses.empty();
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

constexpr const char* kWeightsName = "weights.txt";
constexpr const char* kReportName = "report.html";

absl::Status CheckOutputs(const std::filesystem::path& folder,
                          Arguments inputs) {
  inputs.push_back(absl::GetFlag(FLAGS_start));
  const OverwritePolicy policy = {inputs, absl::GetFlag(FLAGS_force)};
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

absl::StatusOr<TuningState> Tune(const RunFolder& folder,
                                 const RealWeights& start, Dataset& dataset,
                                 const Objective& objective,
                                 const Schedule& schedule) {
  const TuningCheckpoint checkpoint(folder, start, dataset, objective,
                                    schedule);
  TuningState state = {start};
  RETURN_IF_ERROR(checkpoint.Load(state));
  absl::Status saved;
  const auto on_epoch = [&](const EpochLoss& loss) {
    saved = checkpoint.Save(state);
    std::cerr << absl::StrFormat("epoch %3d  training %.6f  held out %.6f\n",
                                 loss.epoch, loss.training, loss.held_out);
    return saved.ok() && !Interrupted();
  };
  Optimize(start, dataset, objective, schedule, on_epoch, state);
  RETURN_IF_ERROR(saved);
  if (!Interrupted()) checkpoint.Delete();
  return state;
}

absl::Status Run(const Arguments& paths) {
  std::filesystem::path out = absl::GetFlag(FLAGS_out);
  if (out.empty() || paths.empty()) {
    return absl::InvalidArgumentError("give --out and some data; see --help");
  }
  ASSIGN_OR_RETURN(const std::string installed,
                   InstallPath(absl::GetFlag(FLAGS_install),
                               "eval/handcrafted/weights.txt"));
  ASSIGN_OR_RETURN(const DatasetOptions options, DatasetFlags());
  ASSIGN_OR_RETURN(Schedule schedule, ScheduleFlags());
  Objective objective = {};
  ASSIGN_OR_RETURN(objective.sigmoid_scale,
                   FlagWithin(FLAGS_sigmoid_scale, 0, 1e4));
  ASSIGN_OR_RETURN(objective.result_weight,
                   FlagWithin(FLAGS_result_weight, 0, 1));
  ASSIGN_OR_RETURN(const WeightSet dropped,
                   SelectWeights(absl::GetFlag(FLAGS_drop)));
  schedule.frozen |= dropped;
  ASSIGN_OR_RETURN(Weights start, StartingWeights(dropped));
  RETURN_IF_ERROR(CheckOutputs(out, paths));
  ASSIGN_OR_RETURN(const RunFolder folder, RunFolder::Open(out));

  ASSIGN_OR_RETURN(Dataset dataset,
                   ReadDataset(paths, options, start, HandcraftedModel(start)));
  if (absl::GetFlag(FLAGS_start).empty()) {
    const Weights former = Without(dropped, FormerBuiltinWeights());
    ASSIGN_OR_RETURN(const bool resumes,
                     BeganFrom(former, folder, dataset, objective, schedule));
    if (resumes) start = former;
  }
  objective = WithScale(objective, start, dataset);
  ASSIGN_OR_RETURN(const TuningState state,
                   Tune(folder, ToReal(start), dataset, objective, schedule));
  const std::vector<EpochLoss>& losses = state.losses;
  const Weights tuned = Rounded(state.weights);

  const std::string summary = Summary(dataset, objective, losses);
  const std::string text = FormatWeights(
      tuned,
      summary + "The square tables descend from Ronald Friederich's PeSTO.");
  if (Interrupted() && std::filesystem::exists(out / kWeightsName)) {
    out /= kInterruptedFolder;
    RETURN_IF_ERROR(CheckOutputs(out, paths));
  }
  RETURN_IF_ERROR(WriteFile(out / kWeightsName, text));
  RETURN_IF_ERROR(WriteFile(out / kReportName,
                            TuningReport(summary, losses, start, tuned)));
  std::cout << summary << "Wrote weights.txt and report.html in " << out
            << ".\n";
  const bool worse =
      FitsWorse(tuned, start, dataset, objective, schedule.threads);
  if (worse) {
    std::cerr << "Warning: these weights fit worse than the starting ones. "
                 "Give more positions, or a lower --learning_rate.\n";
  }
  if (Interrupted()) return RunInterrupted();
  if (installed.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(Require(!worse || absl::GetFlag(FLAGS_force),
                          "they are not installed without --force"));
  return WriteFile(installed, text);
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
