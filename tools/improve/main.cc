#include <algorithm>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "absl/flags/flag.h"
#include "engine/base/status_macros.h"
#include "engine/io/flags.h"
#include "engine/io/program.h"
#include "engine/io/progress.h"
#include "tools/improve/loop.h"

using basil::ImproveOptions;

ABSL_FLAG(std::string, dir, "", "The run's folder. Required.");
ABSL_FLAG(double, hours, 1, "How long to work this time.");
ABSL_FLAG(int, rounds, 0,
          "Also stop once the folder has finished this many; 0 does not.");
ABSL_FLAG(std::string, start, ImproveOptions().start,
          "A new folder's first champion: an evaluator's name, or a file.");
ABSL_FLAG(std::vector<std::string>, data, {},
          "More games to learn from: files or folders.");
ABSL_FLAG(int64_t, positions, ImproveOptions().positions,
          "The least that a round generates.");
ABSL_FLAG(double, growth, ImproveOptions().growth,
          "A round generates at least this share of the positions so far.");
ABSL_FLAG(int, nodes, ImproveOptions().nodes,
          "Soft nodes a move in self-play.");
ABSL_FLAG(int, width, basil::Architecture().width,
          "The candidates' width, if the champion is not wider.");
ABSL_FLAG(int, epochs, ImproveOptions().training.epochs, "For each candidate.");
ABSL_FLAG(float, learning_rate, ImproveOptions().training.learning_rate,
          "The size of each candidate's first step.");
ABSL_FLAG(int, imitation_epochs, ImproveOptions().imitation_epochs,
          "Spent first on learning to score as --start does, unless that is a "
          "network.");
ABSL_FLAG(float, result_weight, basil::Target().result_weight,
          "The game result's share of the training target.");
ABSL_FLAG(int, memory, 4096, "Megabytes for training positions.");
ABSL_FLAG(int, duel_games, ImproveOptions().duel_games,
          "The most games that a duel takes.");
ABSL_FLAG(int, duel_nodes, ImproveOptions().duel_nodes,
          "Soft nodes a move in a duel.");
ABSL_FLAG(int, threads, std::thread::hardware_concurrency(), "Threads.");
ABSL_FLAG(uint64_t, seed, 1, "Chooses the openings and the shuffles.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Generates games, trains a network, duels it against the champion, promotes it if
it wins, and goes round again. The same command again resumes. The best network so
far is DIR/champion.nnue, and DIR/index.html charts the run.

Usage:   improve --dir=DIR --hours=H [FLAG...]
Example: improve --dir=garden --hours=8 --start=nnue

Without --start, it grows a network from the handcrafted evaluation.
)";

absl::StatusOr<ImproveOptions> OptionsFromFlags() {
  ImproveOptions options = {.folder = absl::GetFlag(FLAGS_dir),
                            .start = absl::GetFlag(FLAGS_start),
                            .extra_data = absl::GetFlag(FLAGS_data),
                            .seed = absl::GetFlag(FLAGS_seed)};
  ASSIGN_OR_RETURN(const int rounds, FlagWithin(FLAGS_rounds, 0, 1e6));
  if (rounds > 0) options.max_rounds = rounds;
  ASSIGN_OR_RETURN(options.threads, FlagWithin(FLAGS_threads, 1, 1024));
  ASSIGN_OR_RETURN(options.positions, FlagWithin(FLAGS_positions, 100, 1e12));
  ASSIGN_OR_RETURN(options.growth, FlagWithin(FLAGS_growth, 0, 10));
  ASSIGN_OR_RETURN(options.nodes, FlagWithin(FLAGS_nodes, 1, 1e7));
  ASSIGN_OR_RETURN(options.duel_games, FlagWithin(FLAGS_duel_games, 2, 1e6));
  ASSIGN_OR_RETURN(options.duel_nodes, FlagWithin(FLAGS_duel_nodes, 1, 1e7));

  ASSIGN_OR_RETURN(options.imitation_epochs,
                   FlagWithin(FLAGS_imitation_epochs, 0, 10'000));

  TrainOptions& training = options.training;
  training.architecture.width = absl::GetFlag(FLAGS_width);
  ASSIGN_OR_RETURN(training.epochs, FlagWithin(FLAGS_epochs, 1, 10'000));
  ASSIGN_OR_RETURN(training.learning_rate,
                   FlagWithin(FLAGS_learning_rate, 0, 1));
  ASSIGN_OR_RETURN(training.target.result_weight,
                   FlagWithin(FLAGS_result_weight, 0, 1));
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
          }};
  ASSIGN_OR_RETURN(const improve::History history, Improve(options, hooks));
  progress.Clear();
  if (std::ranges::count(history.rounds(), improve::Round::PROMOTED,
                         &improve::Round::stage) == 0) {
    std::cout << "No network has beaten " << history.start() << " yet.\n";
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
