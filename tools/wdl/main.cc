#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>

#include "absl/flags/flag.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "datagen/foreign/training_data.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/file_list.h"
#include "engine/io/line_reader.h"
#include "engine/io/overwrite.h"
#include "engine/pgn/flags.h"
#include "engine/run/flags.h"
#include "engine/run/force_flag.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"
#include "eval/models/models.h"
#include "tools/lib/html/chart.h"
#include "tools/wdl/fit.h"
#include "tools/wdl/match_games.h"

ABSL_FLAG(std::string, out, "",
          "The folder for model.inc and calibration.svg. Required.");
ABSL_FLAG(std::string, install, "",
          "Also replace the checked-in model of this evaluator, which must "
          "be the one that played the games. Needs `bazel run`.");
ABSL_FLAG(std::string, player, "Basil",
          "In PGN, count the scores of the players whose names start so. They "
          "must be this version of Basil, with the evaluator of --install or "
          "else the network.");
ABSL_FLAG(double, held_out, 0.3,
          "The share of games kept back to judge the fit.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Fits the chances of a win, a draw and a loss to the scores and material in games,
and compares them with the results of games that it held out.

Usage:   wdl --out=DIR [FLAG...] PATH...
Example: wdl --out=chances --install=nnue match/games.pgn

A PATH is the PGN of a match, a .pb file of self-play games, or a folder of either.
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

struct Counts {
  absl::Status ReadMatch(const std::string& path) {
    ASSIGN_OR_RETURN(const PgnDialect dialect, PgnDialectFromFlags());
    ASSIGN_OR_RETURN(PgnReader reader, PgnReader::Open(path, dialect));
    const WdlModel& shown_by = WdlModelOf(absl::GetFlag(FLAGS_install));
    while (const std::optional<absl::StatusOr<PgnGame>> game = reader.Next()) {
      RETURN_IF_ERROR(game->status());
      // The two games of an opening are alike, so they stay together.
      const auto pair =
          std::floor(static_cast<double>(reader.game_number() - 1) / 2);
      const bool held =
          std::floor((pair + 1) * share) > std::floor(pair * share);
      CountMatchGame(**game, absl::GetFlag(FLAGS_player), shown_by,
                     held ? held_out : fitted);
      RETURN_IF_ERROR(ShowProgress());
    }
    return reader.status();
  }

  absl::Status ReadSelfPlay(const Arguments& files) {
    const auto count = [&](const TrainingGame& game) {
      OutcomeCounts& counts = game.HeldOut(share) ? held_out : fitted;
      for (const TrainingPosition& kept : game.positions)
        counts.Add(kept.white_score, MaterialOf(kept.position), kept.result);
      return ShowProgress();
    };
    return TrainingData{.paths = files, .every_position = true}.Read(
        {count, CheckPlayer});
  }

  absl::Status Read(const Arguments& paths) {
    ASSIGN_OR_RETURN(share, FlagWithin(FLAGS_held_out, 0.01, 0.9));
    ASSIGN_OR_RETURN(const auto files, ListFiles(paths, {".pb", ".pgn"}));
    Arguments self_play;
    for (const std::string& file : files) {
      if (absl::StrContains(
              absl::AsciiStrToLower(file.substr(file.rfind('/') + 1)),
              ".pgn")) {
        RETURN_IF_ERROR(ReadMatch(file));
      } else {
        self_play.push_back(file);
      }
    }
    RETURN_IF_ERROR(ReadSelfPlay(self_play));
    progress.Clear();
    return absl::OkStatus();
  }

  absl::Status ShowProgress() {
    if (progress.Due()) {
      progress.Show(absl::StrCat(fitted.positions() + held_out.positions(),
                                 " positions"));
    }
    return CheckInterrupt();
  }

  OutcomeCounts fitted;
  OutcomeCounts held_out;
  double share = 0;
  Progress progress;
};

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

  Counts counts;
  RETURN_IF_ERROR(counts.Read(paths));
  const OutcomeCounts& fitted = counts.fitted;
  const OutcomeCounts& held_out = counts.held_out;
  RETURN_IF_ERROR(Require(
      fitted.positions() >= kFewestPositions && held_out.positions() > 0,
      absl::StrCat("a fit needs ", kFewestPositions,
                   " scored positions besides the held-out games, not ",
                   fitted.positions(),
                   "; in PGN, --player says whose scores count")));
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
