#include <unistd.h>

#include <cerrno>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/byte_stream.h"
#include "engine/io/file.h"
#include "engine/io/flags.h"
#include "engine/io/force_flag.h"
#include "engine/io/overwrite.h"
#include "engine/io/program.h"
#include "engine/io/progress.h"
#include "engine/openings/flags.h"
#include "engine/pgn/writer.h"
#include "engine/tablebase/syzygy.h"
#include "tools/match/match.h"
#include "tools/match/match_folder.h"
#include "tools/match/summary.h"

ABSL_FLAG(int64_t, games, 0,
          "Games to play. 0 means 100, or until --sprt decides, or with --once "
          "the whole book.");
ABSL_FLAG(std::string, tc, "",
          "The clock in seconds, as [MOVES/]BASE[+INCREMENT]. With no limit "
          "given at all, 10+0.1.");
ABSL_FLAG(std::string, movetime, "", "Milliseconds a move.");
ABSL_FLAG(std::string, depth, "", "Plies a move.");
ABSL_FLAG(std::string, nodes, "", "Nodes a move.");
ABSL_FLAG(std::string, options, "",
          "UCI options for both engines, as NAME=VALUE,NAME=VALUE.");
ABSL_FLAG(std::string, openings, "",
          "A file of EPD, FEN with moves or PGN, or a Polyglot book. Without "
          "it, openings are random.");
ABSL_FLAG(int, random_plies, 6, "The length of a random opening.");
ABSL_FLAG(uint64_t, seed, 1, "Picks the openings and their order.");
ABSL_FLAG(bool, chess960, false, "Play Chess960.");
ABSL_FLAG(bool, once, false,
          "Play each opening once, with the first engine to move.");
ABSL_FLAG(int, concurrency, 1, "Games played at a time.");
ABSL_FLAG(bool, ponder, false, "Both engines think on the opponent's time.");
ABSL_FLAG(bool, adjudicate, true,
          "End a game once both engines' scores agree on the result.");
ABSL_FLAG(int, win_score, basil::AdjudicationRules().win_score,
          "The score, in centipawns, that counts toward an adjudicated win.");
ABSL_FLAG(int, draw_score, basil::AdjudicationRules().draw_score,
          "Scores within this of zero count toward an adjudicated draw.");
ABSL_FLAG(std::string, syzygy, "",
          "Folders of Syzygy tables, separated by colons, to end games by. The "
          "engines do not get them.");
ABSL_FLAG(std::vector<std::string>, sprt, {},
          "ELO0,ELO1[,ALPHA,BETA]: stop once the first engine's lead is shown "
          "to be the one or the other. Both error rates default to 0.05.");
ABSL_FLAG(std::string, dir, "",
          "Keep games.pgn and score.txt in this folder. The same command then "
          "resumes the match, and more --games extend it.");
ABSL_FLAG(std::string, pgn, "", "Append the games to this file.");
ABSL_FLAG(int, time_margin, 0, "Milliseconds that a clock may be overstepped.");
ABSL_FLAG(double, timeout, 60,
          "Seconds until an engine that is starting, or moving without a "
          "clock, counts as hung.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Plays two UCI engines against each other and measures the first one's lead.

Usage: match ENGINE ENGINE [FLAGS]

An ENGINE is a program, then its settings after commas: name=NAME, arg=ARGUMENT,
its own tc=, movetime=, depth= or nodes=, and any UCI option as NAME=VALUE.

Example:
  match ./basil,Evaluator=pesto "stockfish,name=sf,Use NNUE=false" \
      --tc=4+0.04 --games=200 --concurrency=2 --options=Hash=16 --pgn=games.pgn
)";

absl::StatusOr<std::vector<EngineSpec>> EnginesFromFlags(
    const Arguments& arguments) {
  RETURN_IF_ERROR(
      Require(arguments.size() == 2, "give two engines; see --help"));
  ASSIGN_OR_RETURN(
      MoveLimits limits,
      ParseMoveLimits(absl::GetFlag(FLAGS_tc), absl::GetFlag(FLAGS_movetime),
                      absl::GetFlag(FLAGS_depth), absl::GetFlag(FLAGS_nodes)));
  if (limits == MoveLimits()) limits.clock = *ParseTimeControl("10+0.1");
  ASSIGN_OR_RETURN(std::vector<OptionSetting> options,
                   ParseOptionSettings(absl::GetFlag(FLAGS_options)));
  if (absl::GetFlag(FLAGS_ponder)) options.push_back({"Ponder", "true"});
  return ParseEngineSpecs(arguments, options, limits);
}

absl::StatusOr<Openings> OpeningsFromFlags() {
  const Variant variant =
      absl::GetFlag(FLAGS_chess960) ? Variant::kChess960 : Variant::kStandard;
  const uint64_t seed = absl::GetFlag(FLAGS_seed);
  const std::string book = absl::GetFlag(FLAGS_openings);
  if (!book.empty()) {
    ASSIGN_OR_RETURN(const OpeningFormat format, OpeningFormatFromFlags());
    return Openings::FromBook(book, variant, seed, format);
  }
  const int plies = absl::GetFlag(FLAGS_random_plies);
  RETURN_IF_ERROR(RequireRange("--random_plies", plies, 0, 100));
  return Openings::FromRandomMoves(plies, variant, seed);
}

absl::StatusOr<std::optional<Sprt>> SprtFromFlags() {
  const std::vector<std::string> words = absl::GetFlag(FLAGS_sprt);
  if (words.empty()) return std::nullopt;
  Sprt sprt;
  const std::array fields = {&sprt.elo0, &sprt.elo1, &sprt.alpha, &sprt.beta};
  bool valid = words.size() == 2 || words.size() == 4;
  for (size_t i = 0; valid && i < words.size(); ++i) {
    valid =
        absl::SimpleAtod(words[i], fields[i]) && std::abs(*fields[i]) <= 1000;
  }
  RETURN_IF_ERROR(Require(
      valid && sprt.elo0 < sprt.elo1 && std::min(sprt.alpha, sprt.beta) > 0 &&
          std::max(sprt.alpha, sprt.beta) < 0.5,
      "--sprt takes two rising Elo bounds within 1000, and perhaps two error "
      "rates between 0 and 0.5, such as 0,5 or 0,5,0.05,0.1"));
  return sprt;
}

int64_t DefaultGames(const MatchPlan& plan) {
  if (plan.sprt) return 1'000'000'000;
  const int64_t book_size = plan.openings.book_size();
  return !plan.paired && book_size > 0 ? book_size : 100;
}

absl::Status Validate(const MatchPlan& plan) {
  RETURN_IF_ERROR(Require(plan.games > 0, "--games cannot be negative"));
  RETURN_IF_ERROR(
      Require(!plan.paired || plan.games % 2 == 0,
              "--games must be even: openings are played in pairs"));
  RETURN_IF_ERROR(Require(plan.paired || !plan.sprt,
                          "--sprt needs pairs, which --once does not play"));
  RETURN_IF_ERROR(RequireRange("--concurrency", plan.concurrency, 1, 1024));
  RETURN_IF_ERROR(Require(plan.rules.time_margin >= Seconds(0),
                          "--time_margin cannot be negative"));
  return Require(plan.rules.timeout > Seconds(0), "--timeout must be positive");
}

absl::StatusOr<MatchPlan> PlanFromFlags(const Arguments& arguments) {
  MatchPlan plan;
  ASSIGN_OR_RETURN(const auto engines, EnginesFromFlags(arguments));
  plan.engines = {engines[0], engines[1]};
  ASSIGN_OR_RETURN(plan.openings, OpeningsFromFlags());
  ASSIGN_OR_RETURN(plan.sprt, SprtFromFlags());
  plan.paired = !absl::GetFlag(FLAGS_once);
  plan.games = absl::GetFlag(FLAGS_games);
  if (plan.games == 0) plan.games = DefaultGames(plan);
  plan.concurrency = absl::GetFlag(FLAGS_concurrency);
  AdjudicationRules& adjudication = plan.rules.adjudication.emplace();
  ASSIGN_OR_RETURN(adjudication.win_score,
                   FlagWithin(FLAGS_win_score, 1, 30'000));
  ASSIGN_OR_RETURN(adjudication.draw_score,
                   FlagWithin(FLAGS_draw_score, 0, 30'000));
  if (!absl::GetFlag(FLAGS_adjudicate)) plan.rules.adjudication.reset();
  if (const std::string path = absl::GetFlag(FLAGS_syzygy); !path.empty()) {
    ASSIGN_OR_RETURN(plan.rules.tablebase, OpenSyzygy(path));
  }
  plan.rules.time_margin = Seconds(absl::GetFlag(FLAGS_time_margin) / 1000.0);
  plan.rules.timeout = Seconds(absl::GetFlag(FLAGS_timeout));
  RETURN_IF_ERROR(Validate(plan));
  return plan;
}

void ShowProgress(const MatchPlan& plan, const MatchScore& score,
                  const MatchGame& game, int64_t earlier_games,
                  Progress& progress) {
  if (IsFault(game.termination)) {
    progress.Clear();
    std::cerr << "Game " << game.number + 1 << ": " << game.reason << "\n";
  }
  const int64_t book_games = plan.openings.book_size() * (plan.paired ? 2 : 1);
  if (book_games > 0 && game.number == book_games) {
    progress.Clear();
    std::cerr << "The book has run out. Openings repeat from here on, so the "
                 "error may be larger than shown.\n";
  }
  if (!progress.Due()) return;
  std::string line = ProgressLine(plan, score);
  if (!plan.sprt) {
    const double left = static_cast<double>(plan.games - score.games()) /
                        static_cast<double>(score.games() - earlier_games) *
                        progress.seconds();
    absl::StrAppend(&line, ", ", FormatSeconds(left), " left");
  }
  progress.Show(line);
}

// For appending. Null without a path.
absl::StatusOr<File> OpenPgn(const std::string& path,
                             const OverwritePolicy& policy) {
  if (path.empty()) return nullptr;
  RETURN_IF_ERROR(policy.Check(path, OfKind(FileKind::kPgn)));
  File file(
      std::fopen(path == kStandardStream ? "/dev/stdout" : path.c_str(), "ae"));
  if (!file) return FileError(path);
  return file;
}

// Writes the whole game or, on a full disk, none of it.
absl::Status AppendGame(const PgnGame& game, int file,
                        const std::string& path) {
  const std::string text = ToPgn(game);
  const ssize_t written = write(file, text.data(), text.size());
  if (written == std::ssize(text)) return absl::OkStatus();
  if (written >= 0 &&
      ftruncate(file, lseek(file, 0, SEEK_CUR) - written) == 0) {
    errno = ENOSPC;
  }
  return FileError(path);
}

absl::Status Run(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const MatchPlan plan, PlanFromFlags(arguments));
  RETURN_IF_ERROR(TryEngines(plan.engines, plan.openings.variant(),
                             plan.rules.timeout, std::cerr));
  const std::string pgn_path = absl::GetFlag(FLAGS_pgn);
  OverwritePolicy policy = {{absl::GetFlag(FLAGS_openings)},
                            absl::GetFlag(FLAGS_force)};
  ASSIGN_OR_RETURN(const File pgn, OpenPgn(pgn_path, policy));
  policy.inputs.push_back(pgn_path);

  MatchScore score;
  std::optional<MatchFolder> folder;
  if (const std::string path = absl::GetFlag(FLAGS_dir); !path.empty()) {
    ASSIGN_OR_RETURN(MatchFolder opened,
                     MatchFolder::Open(path, plan, policy, score));
    folder.emplace(std::move(opened));
  }
  const int64_t earlier_games = score.games();
  Progress progress;
  absl::Status status = RunMatch(plan, score, [&](const MatchGame& game) {
    if (folder) RETURN_IF_ERROR(folder->Add(game));
    if (folder && progress.Due())
      RETURN_IF_ERROR(folder->SaveScore(Summary(plan, score)));
    ShowProgress(plan, score, game, earlier_games, progress);
    if (!pgn) return absl::OkStatus();
    return AppendGame(game.record, fileno(pgn.get()), pgn_path);
  });
  progress.Clear();
  std::cout << Summary(plan, score);
  if (!folder) return status;
  status.Update(folder->SaveScore(Summary(plan, score)));
  return absl::IsCancelled(status) ? RunInterrupted() : status;
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
