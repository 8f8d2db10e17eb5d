#include <algorithm>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "absl/flags/flag.h"
#include "engine/base/status_macros.h"
#include "engine/openings/flags.h"
#include "engine/openings/openings.h"
#include "engine/run/flags.h"
#include "engine/run/force_flag.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"
#include "tools/improve/folder.h"
#include "tools/improve/loop.h"
#include "tools/improve/work_queue.h"
#include "tools/train/flags.h"

using basil::ImproveOptions;

ABSL_FLAG(std::string, dir, "", "The run's folder. Required.");
ABSL_FLAG(double, hours, 1, "How long to work this time.");
ABSL_FLAG(int, rounds, 0,
          "Also stop once the folder has finished this many; 0 does not.");
ABSL_FLAG(std::string, start, "",
          "A new folder's first champion: an evaluator's name, or a file. "
          "Unset means handcrafted.");
ABSL_FLAG(std::vector<std::string>, data, {},
          "More games to learn from: files or folders.");
ABSL_FLAG(int64_t, positions, ImproveOptions().positions,
          "The least that a round generates.");
ABSL_FLAG(
    double, growth, ImproveOptions().growth,
    "A round generates at least this share of the last candidate's positions.");
ABSL_FLAG(
    int64_t, window, ImproveOptions().window,
    "A candidate learns from the newest rounds that hold this many positions.");
ABSL_FLAG(int, disk, 0,
          "Megabytes that the rounds may take. Beyond that, the oldest are "
          "deleted. 0 deletes nothing.");
ABSL_FLAG(int, nodes, basil::DatagenOptions().nodes,
          "Soft nodes a move in self-play.");
ABSL_FLAG(int, hash, basil::DatagenOptions().hash_mb,
          "Megabytes of hash table for each search. Raise it with the nodes.");
ABSL_FLAG(
    std::string, book, "",
    "Openings for self-play: EPD, FEN with moves, PGN or a Polyglot book.");
ABSL_FLAG(
    double, double_chess960, basil::kDoubleChess960Share,
    "The share of games in which each side gets a Chess960 rank of its own.");
ABSL_FLAG(std::optional<double>, middlegames, std::nullopt,
          "The share of games that stop before an ending. Unset means 0.8 for "
          "a seasoned network, or else 0.");
ABSL_FLAG(int, imitation_epochs, ImproveOptions().imitation_epochs,
          "Spent first on learning to score as --start does, unless that is a "
          "network.");
ABSL_FLAG(int, memory, 4096, "Megabytes for training positions.");
ABSL_FLAG(std::optional<int>, duel_games, std::nullopt,
          "The most games that a duel takes. Unset means up to 1000, while "
          "matches stay within a tenth of the run's time.");
ABSL_FLAG(int, duel_nodes, basil::MatchSettings().nodes,
          "Soft nodes a move in both kinds of match.");
ABSL_FLAG(int, duel_every, ImproveOptions().duel_every,
          "Rounds from one duel to the next. The first round has one too. 0 "
          "means rounds 2, 4 and every eighth, or every round with --rounds.");
ABSL_FLAG(std::optional<int>, rating_games, std::nullopt,
          "Games against the fixed opponent before each duel, for the chart. "
          "Unset means up to 400, within the same tenth.");
ABSL_FLAG(std::string, opponent, "",
          "The fixed opponent: an evaluator's name, or a file. Unset means the "
          "folder's start.");
ABSL_FLAG(int, threads, std::thread::hardware_concurrency(), "Threads.");
ABSL_FLAG(std::optional<uint64_t>, seed, std::nullopt,
          "Chooses the openings and the shuffles. Unset, a new folder draws "
          "its own.");
ABSL_FLAG(
    bool, worker, false,
    "Only play games, for the run that another process has going in "
    "--dir. Its settings hold, apart from --threads, --hours and --batch.");
ABSL_FLAG(double, batch, basil::WorkerOptions().batch_seconds,
          "Seconds that a worker plays before it hands in its games.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Generates games with the newest network, goes on training it on the newest games,
and goes round again. Every few rounds it duels the champion, and is promoted if
it proves stronger. The same command again resumes. The newest network is
DIR/latest.nnue, the best proven one is DIR/champion.nnue, and DIR/index.html
charts the run.

Usage:   improve --dir=DIR --hours=H [FLAG...]
Example: improve --dir=garden --hours=8

Without --start, it grows a network from the handcrafted evaluation. After 100
million positions it enlarges the network, unless flags choose its shape. Those
flags enlarge a trained one too, which keeps what it has learnt.
)";

absl::StatusOr<ImproveOptions> OptionsFromFlags() {
  ImproveOptions options = {.folder = absl::GetFlag(FLAGS_dir),
                            .start = absl::GetFlag(FLAGS_start),
                            .extra_data = absl::GetFlag(FLAGS_data),
                            .seed = absl::GetFlag(FLAGS_seed),
                            .opponent = absl::GetFlag(FLAGS_opponent),
                            .force = absl::GetFlag(FLAGS_force)};
  ASSIGN_OR_RETURN(const int rounds, FlagWithin(FLAGS_rounds, 0, 1e6));
  if (rounds > 0) options.max_rounds = rounds;
  ASSIGN_OR_RETURN(options.threads, FlagWithin(FLAGS_threads, 1, 1024));
  ASSIGN_OR_RETURN(options.positions, FlagWithin(FLAGS_positions, 100, 1e12));
  ASSIGN_OR_RETURN(options.growth, FlagWithin(FLAGS_growth, 0, 10));
  ASSIGN_OR_RETURN(options.games.nodes, FlagWithin(FLAGS_nodes, 1, 1e7));
  ASSIGN_OR_RETURN(options.games.hash_mb, FlagWithin(FLAGS_hash, 1, 1024));
  ASSIGN_OR_RETURN(options.games.double_chess960_share,
                   FlagWithin(FLAGS_double_chess960, 0, 1));
  ASSIGN_OR_RETURN(options.games.middlegames_share,
                   FlagWithin(FLAGS_middlegames, 0, 1));
  if (const std::string book = absl::GetFlag(FLAGS_book); !book.empty()) {
    ASSIGN_OR_RETURN(const OpeningFormat format, OpeningFormatFromFlags());
    RETURN_IF_ERROR(
        ForEachOpening(book, format, CollectInto(options.games.book)));
  }
  ASSIGN_OR_RETURN(options.matches.duel_games,
                   FlagWithin(FLAGS_duel_games, 2, 1e6));
  ASSIGN_OR_RETURN(options.matches.nodes, FlagWithin(FLAGS_duel_nodes, 1, 1e7));
  ASSIGN_OR_RETURN(options.duel_every, FlagWithin(FLAGS_duel_every, 0, 1e6));
  ASSIGN_OR_RETURN(options.matches.rating_games,
                   FlagWithin(FLAGS_rating_games, 0, 1e6));
  ASSIGN_OR_RETURN(options.window, FlagWithin(FLAGS_window, 100, 1e12));
  ASSIGN_OR_RETURN(const uint64_t disk, FlagWithin(FLAGS_disk, 0, 1e9));
  if (disk > 0) options.disk_bytes = disk << 20;

  ASSIGN_OR_RETURN(options.shape, ArchitectureFromFlags());
  ASSIGN_OR_RETURN(options.imitation_epochs,
                   FlagWithin(FLAGS_imitation_epochs, 0, 10'000));

  TrainOptions& training = options.training;
  RETURN_IF_ERROR(ReadRecipeFlags(training));
  ASSIGN_OR_RETURN(const size_t megabytes,
                   FlagWithin(FLAGS_memory, 1, 1 << 24));
  training.memory_bytes = megabytes << 20;
  return options;
}

absl::Status Run(const Arguments& arguments) {
  RETURN_IF_ERROR(
      Require(arguments.empty() && !absl::GetFlag(FLAGS_dir).empty(),
              "give --dir, and only flags; see --help"));
  ASSIGN_OR_RETURN(const ImproveOptions options, OptionsFromFlags());
  ASSIGN_OR_RETURN(const double hours, FlagWithin(FLAGS_hours, 0, 1e5));
  Progress progress;
  const ImproveHooks hooks = {
      .stop =
          [&] { return Interrupted() || progress.seconds() > hours * 3600; },
      .on_progress =
          [&](const std::string& line) {
            if (progress.Due()) progress.Show(line);
          },
      .on_round =
          [&](const std::string& line) {
            progress.Clear();
            std::cout << line << std::endl;
          },
      .on_notice =
          [&](const std::string& line) {
            progress.Clear();
            std::cerr << "improve: " << line << std::endl;
          }};
  if (absl::GetFlag(FLAGS_worker)) {
    ASSIGN_OR_RETURN(const double batch, FlagWithin(FLAGS_batch, 0.1, 3600));
    RETURN_IF_ERROR(PlayForLearner({options.folder, options.threads, batch},
                                   hooks.stop, hooks.on_notice));
    return CheckInterrupt();
  }
  ASSIGN_OR_RETURN(const improve::History history, Improve(options, hooks));
  // A learner that was interrupted may be back, as when Slurm requeues it.
  if (!Interrupted()) WorkQueue(options.folder).Close();
  progress.Clear();
  if (std::ranges::count(history.rounds(), improve::Round::PROMOTED,
                         &improve::Round::stage) == 0) {
    std::cout << "No network has beaten " << StartName(history) << " yet.\n";
  }
  std::cout << "See " << options.folder
            << "/index.html. The same command goes on.\n";
  return CheckInterrupt();
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
