#include <algorithm>
#include <iostream>
#include <string>

#include "absl/flags/flag.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "datagen/foreign/training_data.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/line_reader.h"
#include "engine/io/overwrite.h"
#include "engine/run/flags.h"
#include "engine/run/force_flag.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"
#include "eval/models/models.h"
#include "tools/lib/html/chart.h"
#include "tools/wdl/fit.h"

ABSL_FLAG(std::string, out, "",
          "The folder for model.inc and calibration.svg. Required.");
ABSL_FLAG(std::string, install, "",
          "Also replace the checked-in model of this evaluator, which must "
          "be the one that played the games. Needs `bazel run`.");
ABSL_FLAG(double, held_out, 0.3,
          "The share of games kept back to judge the fit.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Fits the chances of a win, a draw and a loss to the scores and material in games,
and compares them with the results of games that it held out.

Usage:   wdl --out=DIR [FLAG...] PATH...
Example: wdl --out=chances --install=nnue games/

A PATH is a .pb file or a folder of them.
)";

constexpr int kFewestPositions = 10'000;

// A model holds only for the scores of the evaluator that played its games.
absl::Status CheckPlayer(const data::Header& header) {
  const std::string wanted = absl::GetFlag(FLAGS_install);
  return Require(
      wanted.empty() || header.evaluator() == wanted ||
          absl::GetFlag(FLAGS_force),
      absl::StrCat("--install=", wanted, ", but some of the games were ",
                   header.evaluator().empty()
                       ? "imported"
                       : "played by " + Quoted(header.evaluator()),
                   "; --force installs the fit anyway"));
}

absl::Status CountGames(const Arguments& paths, OutcomeCounts& fitted,
                        OutcomeCounts& held_out) {
  ASSIGN_OR_RETURN(const double share, FlagWithin(FLAGS_held_out, 0.01, 0.9));
  Progress progress;
  const auto count = [&](const TrainingGame& game) {
    OutcomeCounts& counts = game.HeldOut(share) ? held_out : fitted;
    for (const TrainingPosition& kept : game.positions) {
      counts.Add(kept.white_score, MaterialOf(kept.position), kept.result);
    }
    if (progress.Due()) {
      progress.Show(absl::StrCat(fitted.positions() + held_out.positions(),
                                 " positions"));
    }
    return CheckInterrupt();
  };
  return TrainingData{.paths = paths, .every_position = true}.Read(
      {count, CheckPlayer});
}

absl::Status Run(const Arguments& paths) {
  const std::string folder = absl::GetFlag(FLAGS_out);
  const std::string evaluator = absl::GetFlag(FLAGS_install);
  RETURN_IF_ERROR(Require(!folder.empty() && !paths.empty(),
                          "give --out and some games; see --help"));
  RETURN_IF_ERROR(Require(
      evaluator.empty() || std::ranges::count(kModelNames, evaluator) > 0,
      "--install takes an evaluator's name"));
  ASSIGN_OR_RETURN(
      const std::string installed,
      InstallPath(!evaluator.empty(), "eval/wdl/" + evaluator + ".inc"));
  const std::string source_path = folder + "/model.inc";
  const std::string chart_path = folder + "/calibration.svg";
  RETURN_IF_ERROR(CreateFolder(folder));
  const OverwritePolicy policy = {paths, absl::GetFlag(FLAGS_force)};
  RETURN_IF_ERROR(policy.Check(source_path, Containing(".log_even_score")));
  RETURN_IF_ERROR(policy.Check(chart_path, Containing(kChartSignature)));

  OutcomeCounts fitted;
  OutcomeCounts held_out;
  RETURN_IF_ERROR(CountGames(paths, fitted, held_out));
  RETURN_IF_ERROR(Require(
      fitted.positions() >= kFewestPositions && held_out.positions() > 0,
      absl::StrCat("a fit needs ", kFewestPositions,
                   " scored positions besides the held-out games, not ",
                   fitted.positions())));
  const WdlModel model = FitWdlModel(fitted);
  const Calibration calibration = Calibration::Of(model, held_out);

  RETURN_IF_ERROR(WriteFile(source_path, SourceOf(model)));
  RETURN_IF_ERROR(WriteFile(chart_path, calibration.Chart()));
  std::cout
      << calibration.Table()
      << absl::StrFormat(
             "Fitted to %d positions and judged on %d. Half of all games "
             "are won at %+.0f with full material, and %+.0f with half.\n",
             fitted.positions(), held_out.positions(),
             model.EvenScore(kMostMaterial),
             model.EvenScore(kMostMaterial / 2));
  if (installed.empty()) return absl::OkStatus();
  return WriteFile(installed, SourceOf(model));
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
