#include <iostream>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/line_reader.h"
#include "engine/run/encoding_flag.h"
#include "engine/run/flags.h"
#include "engine/run/force_flag.h"
#include "engine/run/program.h"
#include "tools/tune/tuner.h"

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
          "Read another trainer's data: text, bullet, viri, binpack or plain.");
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
  DatasetOptions options = {};
  ASSIGN_OR_RETURN(options.format,
                   DataFormat::Named(absl::GetFlag(FLAGS_format),
                                     absl::GetFlag(FLAGS_encoding)));
  DataFormat& format = options.format;
  ASSIGN_OR_RETURN(options.held_out_share, FlagWithin(FLAGS_held_out, 0, 0.9));
  ASSIGN_OR_RETURN(const int64_t positions,
                   FlagWithin(FLAGS_positions, 0, 1e12));
  if (positions > 0) options.max_positions = positions;
  if (absl::GetFlag(FLAGS_score_view) == "none") {
    format.views.ignore_scores = true;
  } else {
    ASSIGN_OR_RETURN(format.views.score, IsMoverView(FLAGS_score_view));
  }
  ASSIGN_OR_RETURN(format.views.result, IsMoverView(FLAGS_result_view));
  const auto [score, result, ignore_scores] = format.views;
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

absl::Status Run(const Arguments& paths) {
  TuneOptions options = {.folder = absl::GetFlag(FLAGS_out),
                         .data = paths,
                         .start_path = absl::GetFlag(FLAGS_start),
                         .force = absl::GetFlag(FLAGS_force)};
  RETURN_IF_ERROR(Require(!options.folder.empty() && !paths.empty(),
                          "give --out and some data; see --help"));
  ASSIGN_OR_RETURN(auto earlier, TuningCheckpoint::Load(options.folder));
  if (earlier) RETURN_IF_ERROR(TakeUngivenFlags(earlier->settings));
  options.flags = FlagSettings(
      {"result_weight", "sigmoid_scale", "held_out", "positions", "freeze",
       "drop", "pull", "pull_positions", "epochs", "batch_size",
       "learning_rate", "seed", "format", "score_view", "result_view"});
  ASSIGN_OR_RETURN(options.install_path,
                   InstallPath(absl::GetFlag(FLAGS_install),
                               "eval/handcrafted/weights.txt"));
  ASSIGN_OR_RETURN(options.dataset, DatasetFlags());
  ASSIGN_OR_RETURN(options.schedule, ScheduleFlags());
  ASSIGN_OR_RETURN(options.objective.sigmoid_scale,
                   FlagWithin(FLAGS_sigmoid_scale, 0, 1e4));
  ASSIGN_OR_RETURN(options.objective.result_weight,
                   FlagWithin(FLAGS_result_weight, 0, 1));
  ASSIGN_OR_RETURN(options.dropped, SelectWeights(absl::GetFlag(FLAGS_drop)));
  options.schedule.frozen |= options.dropped;
  return Tune(options, std::move(earlier), std::cout, std::cerr);
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
