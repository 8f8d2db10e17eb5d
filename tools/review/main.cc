#include <algorithm>
#include <iostream>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "absl/flags/flag.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/pgn/flags.h"
#include "engine/run/flags.h"
#include "engine/run/force_flag.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"
#include "engine/tablebase/syzygy.h"
#include "eval/models/models.h"
#include "tools/review/post_mortem/second_look.h"
#include "tools/review/report.h"
#include "tools/review/review.h"

ABSL_FLAG(std::string, out, "", "The folder for the report. Required.");
ABSL_FLAG(std::string, player, "",
          "Judge only this player: a whole White or Black tag, in any case.");
ABSL_FLAG(std::optional<int>, movetime, std::nullopt,
          "Milliseconds a position.");
ABSL_FLAG(std::optional<int64_t>, nodes, std::nullopt,
          "Nodes a position. With no limit given at all, 200000.");
ABSL_FLAG(std::optional<int>, depth, std::nullopt, "Plies a position.");
ABSL_FLAG(int, threads, std::max(1U, std::thread::hardware_concurrency()),
          "Threads, which share the games and the moves of each.");
ABSL_FLAG(int, hash, basil::Searcher::kDefaultHashMegabytes,
          "Megabytes of hash table for each thread.");
ABSL_FLAG(std::string, eval, std::string(basil::kDefaultModel),
          "What searches: an evaluator's name, or a network or weights file.");
ABSL_FLAG(
    std::string, syzygy, "",
    "Folders of Syzygy tables, separated by colons, to judge endings by.");
ABSL_FLAG(std::string, engine, "",
          "The UCI engine that played as --player, named as in match, with a "
          "longer search than it had there. Shows where it loses its points, "
          "and writes those positions to losses.epd.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Finds the mistakes in chess games and says why they are mistakes. Writes
index.html to look through, annotated.pgn, and blunders.epd as a test suite.
Ctrl-C keeps the games that are done, and the same command resumes.

Usage: review PATH... --out=FOLDER [FLAGS]

A PATH is a PGN file, a folder of them, or - for standard input.

Example:
  review games.pgn --out=report --movetime=100 --player="Morphy, Paul"
)";

absl::StatusOr<Limits> LimitsFromFlags() {
  Limits limits;
  if (const auto time = absl::GetFlag(FLAGS_movetime)) {
    RETURN_IF_ERROR(RequireRange("--movetime", *time, 1, 3'600'000));
    limits.move_time = Milliseconds(*time);
  }
  if (const auto nodes = absl::GetFlag(FLAGS_nodes)) {
    RETURN_IF_ERROR(RequireRange("--nodes", *nodes, 1, 1e12));
    limits.nodes = *nodes;
  }
  if (const auto depth = absl::GetFlag(FLAGS_depth)) {
    RETURN_IF_ERROR(RequireRange("--depth", *depth, 1, kMaxDepth));
    limits.depth = *depth;
  }
  if (!limits.IsFinite()) limits.nodes = 200'000;
  return limits;
}

absl::StatusOr<ReviewOptions> OptionsFromFlags(const Arguments& arguments) {
  RETURN_IF_ERROR(
      Require(!arguments.empty(), "give a PGN file or a folder; see --help"));
  ReviewOptions options;
  options.games_path = arguments[0];
  options.more_paths.assign(arguments.begin() + 1, arguments.end());
  options.folder = absl::GetFlag(FLAGS_out);
  RETURN_IF_ERROR(Require(!options.folder.empty(), "--out must name a folder"));
  options.player = absl::GetFlag(FLAGS_player);
  options.engine = absl::GetFlag(FLAGS_engine);
  options.force = absl::GetFlag(FLAGS_force);
  ASSIGN_OR_RETURN(options.dialect, PgnDialectFromFlags());
  ASSIGN_OR_RETURN(options.threads, FlagWithin(FLAGS_threads, 1, 1024));
  AnalysisSettings& analysis = options.analysis;
  ASSIGN_OR_RETURN(analysis.limits, LimitsFromFlags());
  ASSIGN_OR_RETURN(analysis.hash_megabytes, FlagWithin(FLAGS_hash, 1, 1024));
  ASSIGN_OR_RETURN(analysis.model, LoadModel(absl::GetFlag(FLAGS_eval)));
  if (const std::string path = absl::GetFlag(FLAGS_syzygy); !path.empty()) {
    ASSIGN_OR_RETURN(analysis.tablebase, OpenSyzygy(path));
  }
  return options;
}

constexpr const char* kLossesName = "/losses.epd";

absl::StatusOr<std::optional<PostMortem>> PostMortemFromFlags(
    const ReviewOptions& options) {
  if (!WasGiven("engine")) return std::nullopt;
  RETURN_IF_ERROR(
      Require(!options.player.empty(),
              "--engine needs --player, to say which side it played"));
  ASSIGN_OR_RETURN(SecondLook look, SecondLookBy(options.engine, std::cerr));
  RETURN_IF_ERROR(CreateFolder(options.folder));
  RETURN_IF_ERROR(OverwritePolicy{.force = options.force}.Check(
      options.folder + kLossesName, Containing("; id \"game ")));
  return PostMortem(std::move(look));
}

absl::Status Run(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const ReviewOptions options, OptionsFromFlags(arguments));
  ASSIGN_OR_RETURN(auto post_mortem, PostMortemFromFlags(options));
  Progress progress;
  const auto say = [&](const char* heading) {
    return [&progress, heading](absl::string_view message) {
      progress.Clear();
      std::cerr << heading << message << "\n";
    };
  };
  const auto tick = [&](const Tally& tally) {
    if (progress.Due()) {
      progress.Show(absl::StrCat("Games reviewed: ", tally.games, " in ",
                                 FormatSeconds(progress.seconds())));
    }
    return !Interrupted();
  };
  const auto examine = [&](GameReview& review) {
    return post_mortem ? post_mortem->Add(review) : absl::OkStatus();
  };
  const ReviewOutcome outcome =
      ReviewFile(options, {say("Skipped "), tick, say("Warning: "), examine});
  progress.Clear();
  if (outcome.tally.games > 0) {
    std::cout << TallyTable(outcome.tally) << "\nOpen " << outcome.folder
              << Report::kPageName << "\n";
  }
  if (post_mortem && outcome.status.ok()) {
    std::cout << "\n" << post_mortem->Tables();
    RETURN_IF_ERROR(
        WriteFile(options.folder + kLossesName, post_mortem->suite()));
  }
  const Tablebase* tables = options.analysis.tablebase.get();
  return outcome.status.ok() && tables ? tables->status() : outcome.status;
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
