#include <algorithm>
#include <cstdint>
#include <iostream>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "absl/flags/flag.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/time/time.h"
#include "datagen/self_play/generate.h"
#include "datagen/self_play/shard.h"
#include "datagen/uci_self_player.h"
#include "engine/base/status_macros.h"
#include "engine/io/line_reader.h"
#include "engine/openings/flags.h"
#include "engine/openings/openings.h"
#include "engine/run/flags.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"
#include "engine/run/run_folder.h"
#include "engine/tablebase/syzygy.h"
#include "eval/models/models.h"
#include "eval/models/run_model.h"

using basil::AdjudicationRules;
using basil::DatagenOptions;

ABSL_FLAG(std::string, out, "", "The run's folder. Required.");
ABSL_FLAG(std::optional<uint64_t>, games, std::nullopt,
          "Games in the whole run; 10000 if no budget is given.");
ABSL_FLAG(std::optional<uint64_t>, positions, std::nullopt,
          "Positions in the whole run, before any filter.");
ABSL_FLAG(std::optional<absl::Duration>, time, std::nullopt,
          "How long this process plays, such as 90s, 30m or 8h.");
ABSL_FLAG(int, threads, std::max(1U, std::thread::hardware_concurrency()),
          "Games played at once.");
ABSL_FLAG(std::string, shard, "0/1",
          "I/N plays the games whose number modulo N is I, from 0 to N-1.");
ABSL_FLAG(std::optional<uint64_t>, seed, std::nullopt,
          "Chooses the openings. Unset, a new run draws its own.");
ABSL_FLAG(std::string, eval, std::string(basil::kDefaultModel),
          "An evaluator's name, or a network or weights file.");
ABSL_FLAG(std::string, engine, "",
          "Play with this UCI engine, named as in match: the program, then "
          "settings such as depth=6 or Hash=8 after commas. Without a limit of "
          "its own, it gets `go nodes` with --nodes.");
ABSL_FLAG(
    double, timeout, 10,
    "Seconds until an --engine that is starting or moving counts as hung.");
ABSL_FLAG(int, nodes, DatagenOptions().nodes,
          "Soft limit for each move: no iteration starts after it.");
ABSL_FLAG(int, hash, DatagenOptions().hash_mb,
          "Megabytes of hash table for each thread.");
ABSL_FLAG(
    std::string, book, "",
    "Openings to start from: EPD, FEN with moves, PGN or a Polyglot book.");
ABSL_FLAG(std::optional<int>, plausible_plies, std::nullopt,
          "Moves before the random ones, drawn with a bias toward good scores. "
          "Unset means 16, or 0 with a book or an engine.");
ABSL_FLAG(std::optional<int>, random_plies, std::nullopt,
          "Random moves before play; unless 0, half the games get one more. "
          "Unset means 2 after a book or plausible moves, or else 8.");
ABSL_FLAG(int, max_opening_score, DatagenOptions().max_opening_score,
          "Openings further from level, in centipawns, are drawn again.");
ABSL_FLAG(double, chess960, DatagenOptions().chess960_share,
          "The share of games, from 0 to 1, with a Chess960 start.");
ABSL_FLAG(std::optional<double>, double_chess960, std::nullopt,
          "The share in which each side gets a Chess960 rank of its own. Unset "
          "means 0.16, or 0 with a book, an engine or --chess960.");
ABSL_FLAG(std::optional<double>, endings, std::nullopt,
          "The share that is traded down to an ending before play. Unset means "
          "0.25, or 0 with a book or without plausible plies.");
ABSL_FLAG(std::optional<double>, middlegames, std::nullopt,
          "The share that stops at 16 men or a clear lead, and gets no result. "
          "Unset means 0.");
ABSL_FLAG(int, win_score, AdjudicationRules().win_score,
          "The score, in centipawns, that counts toward an adjudicated win.");
ABSL_FLAG(int, win_plies, AdjudicationRules().win_plies,
          "Such scores in a row that win; 0 plays wins out.");
ABSL_FLAG(int, draw_score, AdjudicationRules().draw_score,
          "Scores within this of zero count toward an adjudicated draw.");
ABSL_FLAG(int, draw_plies, AdjudicationRules().draw_plies,
          "Such scores in a row that draw; 0 plays draws out.");
ABSL_FLAG(int, draw_after_ply, AdjudicationRules().draw_after_ply,
          "Searched plies before a draw may be adjudicated.");
ABSL_FLAG(std::string, syzygy, "",
          "Folders of Syzygy tables, separated by colons, to end games by.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Plays the engine against itself and stores the games with their scores.
The same command again resumes the run, and a larger budget extends it.

Usage:   datagen --out=DIR [FLAG...]
Example: datagen --out=games --games=100000 --nodes=500 --threads=4
         datagen --out=games --engine=ethereal-chess,depth=6,Hash=2
)";

constexpr uint64_t kDefaultGames = 10'000;

absl::StatusOr<DatagenBudget> BudgetFromFlags() {
  DatagenBudget budget = {.games = absl::GetFlag(FLAGS_games),
                          .positions = absl::GetFlag(FLAGS_positions)};
  if (const std::optional<absl::Duration> time = absl::GetFlag(FLAGS_time)) {
    budget.seconds = absl::ToDoubleSeconds(*time);
  }
  if (budget.games == 0U || budget.positions == 0U ||
      budget.seconds.value_or(1) <= 0) {
    return absl::InvalidArgumentError(
        "--games, --positions and --time must be above zero");
  }
  if (!budget.games && !budget.positions && !budget.seconds) {
    budget.games = kDefaultGames;
  }
  return budget;
}

absl::Status ParseShard(absl::string_view text, DatagenOptions& options) {
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(text, absl::MaxSplits('/', 1));
  if (absl::SimpleAtoi(parts.first, &options.shard_index) &&
      absl::SimpleAtoi(parts.second, &options.shard_count)) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      absl::StrCat("--shard must be I/N, such as 0/4, not ", Quoted(text)));
}

absl::StatusOr<OutsideEngine> EngineFromFlags(const DatagenOptions& options) {
  RETURN_IF_ERROR(Require(
      !WasGiven("eval") && !WasGiven("hash"),
      "with --engine, give its own UCI options in place of --eval and --hash"));
  ASSIGN_OR_RETURN(const double timeout, FlagWithin(FLAGS_timeout, 0.001, 1e6));
  ASSIGN_OR_RETURN(const std::vector<EngineSpec> specs,
                   ParseEngineSpecs({absl::GetFlag(FLAGS_engine)}, {},
                                    {.nodes = options.nodes}));
  const Variant variant =
      options.chess960_share > 0 || options.double_chess960_share > 0 ||
              std::ranges::any_of(options.book, &Position::NeedsChess960)
          ? Variant::kChess960
          : Variant::kStandard;
  return UciSelfPlay(specs[0], variant, Seconds(timeout), std::cerr);
}

Settings FlagsOf(const data::Header& header) {
  const data::Settings& stored = header.settings();
  Settings flags = {
      {"max_opening_score", absl::StrCat(stored.max_opening_score())},
      {"chess960", absl::UnparseFlag(stored.chess960_share())},
      {"double_chess960", absl::UnparseFlag(stored.double_chess960_share())},
      {"endings", absl::UnparseFlag(stored.endings_share())},
      {"middlegames", absl::UnparseFlag(stored.middlegames_share())},
      {"win_score", absl::StrCat(stored.win_score())},
      {"win_plies", absl::StrCat(stored.win_plies())},
      {"draw_score", absl::StrCat(stored.draw_score())},
      {"draw_plies", absl::StrCat(stored.draw_plies())},
      {"draw_after_ply", absl::StrCat(stored.draw_after_ply())}};
  if (!header.uci_engine().empty()) return flags;
  flags.insert({{"eval", header.evaluator()},
                {"nodes", absl::StrCat(stored.nodes())},
                {"hash", absl::StrCat(stored.hash_mb())}});
  return flags;
}

absl::StatusOr<DatagenOptions> OptionsFromFlags() {
  DatagenOptions options;
  options.folder = absl::GetFlag(FLAGS_out);
  if (options.folder.empty()) {
    return absl::InvalidArgumentError("--out=DIR is required; see --help");
  }
  ASSIGN_OR_RETURN(options.budget, BudgetFromFlags());
  RETURN_IF_ERROR(ParseShard(absl::GetFlag(FLAGS_shard), options));
  const std::optional<data::Header> earlier =
      StoredHeader(options.folder, options.shard_index);
  if (earlier) RETURN_IF_ERROR(TakeUngivenFlags(FlagsOf(*earlier)));
  const RunModel model = {options.folder, absl::GetFlag(FLAGS_eval),
                          WasGiven("eval"),
                          earlier ? earlier->evaluator_fingerprint() : ""};
  ASSIGN_OR_RETURN(options.model, model.Load());
  if (const std::string book = absl::GetFlag(FLAGS_book); !book.empty()) {
    ASSIGN_OR_RETURN(const OpeningFormat format, OpeningFormatFromFlags());
    RETURN_IF_ERROR(ForEachOpening(book, format, CollectInto(options.book)));
  }
  if (const std::string path = absl::GetFlag(FLAGS_syzygy); !path.empty()) {
    ASSIGN_OR_RETURN(options.tablebase, OpenSyzygy(path));
  }
  options.threads = absl::GetFlag(FLAGS_threads);
  options.seed = absl::GetFlag(FLAGS_seed);
  options.nodes = absl::GetFlag(FLAGS_nodes);
  options.hash_mb = absl::GetFlag(FLAGS_hash);
  options.plausible_plies = absl::GetFlag(FLAGS_plausible_plies);
  options.random_plies = absl::GetFlag(FLAGS_random_plies);
  options.max_opening_score = absl::GetFlag(FLAGS_max_opening_score);
  options.chess960_share = absl::GetFlag(FLAGS_chess960);
  options.double_chess960_share = absl::GetFlag(FLAGS_double_chess960);
  options.endings_share = absl::GetFlag(FLAGS_endings);
  options.middlegames_share = absl::GetFlag(FLAGS_middlegames);
  options.adjudication = {
      .win_score = absl::GetFlag(FLAGS_win_score),
      .win_plies = absl::GetFlag(FLAGS_win_plies),
      .draw_score = absl::GetFlag(FLAGS_draw_score),
      .draw_plies = absl::GetFlag(FLAGS_draw_plies),
      .draw_after_ply = absl::GetFlag(FLAGS_draw_after_ply)};
  if (!absl::GetFlag(FLAGS_engine).empty()) {
    ASSIGN_OR_RETURN(options.engine, EngineFromFlags(options));
  } else {
    RETURN_IF_ERROR(model.Keep(*options.model));
  }
  return options;
}

absl::Status Main(const Arguments& arguments) {
  if (!arguments.empty()) {
    return absl::InvalidArgumentError(absl::StrCat(
        "unexpected argument ", Quoted(arguments[0]), "; see --help"));
  }
  ASSIGN_OR_RETURN(DatagenOptions options, OptionsFromFlags());
  Progress progress;
  std::mutex screen;
  options.on_fault = [&](absl::string_view fault) {
    const std::lock_guard lock(screen);
    progress.Clear();
    std::cerr << "datagen: " << fault << "\n";
  };
  const auto keep_going = [&, seed_known = options.seed.has_value()](
                              const DatagenReport& so_far) mutable {
    const std::lock_guard lock(screen);
    if (!std::exchange(seed_known, true))
      std::cerr << "The seed is " << so_far.seed << ".\n";
    if (progress.Due()) progress.Show(so_far.ToString());
    return !Interrupted();
  };
  ASSIGN_OR_RETURN(const DatagenReport report,
                   GenerateGames(options, keep_going));
  progress.Clear();
  std::cout << report.path << ": " << report.ToString() << "; "
            << report.new_games << " games are new\n";
  return report.finished ? absl::OkStatus() : RunInterrupted();
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Main);
}
