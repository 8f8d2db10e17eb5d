#include <functional>
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/overwrite.h"
#include "engine/pgn/flags.h"
#include "engine/run/flags.h"
#include "engine/run/force_flag.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"
#include "tools/match/change.h"
#include "tools/match/crosstable.h"
#include "tools/match/logs.h"
#include "tools/match/match_folder.h"
#include "tools/match/plan_flags.h"
#include "tools/match/summary.h"

ABSL_FLAG(std::string, dir, "",
          "Keep games.pgn, score.txt and the page index.html in this folder. "
          "The same command then "
          "resumes the match, and more --games extend it.");
ABSL_FLAG(std::string, pgn, "", "Append the games to this file.");
ABSL_FLAG(std::string, log, "",
          "Append every line to and from the engines to this file.");
ABSL_FLAG(bool, change, false,
          "Build two git revisions of an engine, and test the second against "
          "the first. They default to HEAD and the working tree.");
ABSL_FLAG(bool, rate, false,
          "Play nothing, and rate the players of the given PGN files.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Plays two UCI engines against each other and measures the first one's lead.
Three or more play a tournament, and get ratings.

Usage: match ENGINE ENGINE... [FLAGS]
       match --change [BASE [REVISION]] [FLAGS]
       match --rate PGN...

An ENGINE is a program, then its settings after commas: name=NAME, arg=ARGUMENT,
its own tc=, movetime=, depth= or nodes=, and any UCI option as NAME=VALUE.

Example:
  match ./basil,Evaluator=pesto "stockfish,name=sf,Use NNUE=false" \
      --tc=4+0.04 --games=200 --concurrency=2 --options=Hash=16 --pgn=games.pgn
)";

void Remark(const MatchPlan& plan, const MatchGame& game, Progress& progress) {
  if (game.at_fault) {
    progress.Clear();
    std::cerr << "Game " << game.number + 1 << ": " << game.reason << "\n";
  }
  const int64_t book_games = plan.openings.book_size() * (plan.paired ? 2 : 1);
  if (book_games > 0 && game.number == book_games && game.pairing == 0) {
    progress.Clear();
    std::cerr << "The book has run out. Openings repeat from here on, so the "
                 "error may be larger than shown.\n";
  }
}

void ShowProgress(const MatchPlan& plan, const std::vector<MatchScore>& scores,
                  int64_t earlier_games, Progress& progress) {
  const int64_t games = CountGames(scores);
  const int64_t all = plan.games * std::ssize(scores);
  std::string line = scores.size() == 1
                         ? ProgressLine(plan, scores[0])
                         : absl::StrCat(games, " of ", all, " games");
  if (!plan.sprt) {
    const double left = static_cast<double>(all - games) /
                        static_cast<double>(games - earlier_games) *
                        progress.seconds();
    absl::StrAppend(&line, ", ", FormatSeconds(left), " left");
  }
  progress.Show(line);
}

absl::Status RatePgn(const Arguments& paths) {
  RETURN_IF_ERROR(Require(!paths.empty(), "name a PGN file to rate"));
  ASSIGN_OR_RETURN(const PgnDialect dialect, PgnDialectFromFlags());
  ASSIGN_OR_RETURN(const Crosstable table,
                   Crosstable::FromPgn(paths, dialect, std::cerr));
  std::cout << table.ToString();
  return absl::OkStatus();
}

// `report` is told the score, even if the match is cut short.
absl::Status Play(
    const Arguments& arguments, const std::string& dir,
    const std::function<void(const MatchPlan&, std::span<const MatchScore>)>&
        report) {
  const std::optional<Settings> stored =
      dir.empty() ? std::nullopt : MatchFolder::StoredSettings(dir);
  if (stored) RETURN_IF_ERROR(TakeUngivenFlags(*stored));
  ASSIGN_OR_RETURN(MatchPlan plan,
                   PlanFromFlags(arguments, stored.has_value()));
  OverwritePolicy policy = {{absl::GetFlag(FLAGS_openings)},
                            absl::GetFlag(FLAGS_force)};
  // The logs may lie in it.
  if (!dir.empty()) RETURN_IF_ERROR(CreateFolder(dir));
  ASSIGN_OR_RETURN(plan.log, OpenTrafficLog(absl::GetFlag(FLAGS_log), policy));
  policy.inputs.push_back(absl::GetFlag(FLAGS_log));
  RETURN_IF_ERROR(TryEngines(plan.AllEngines(), plan.openings.variant(),
                             plan.rules.timeout, std::cerr, plan.log));
  ASSIGN_OR_RETURN(const GameObserver append_pgn,
                   OpenPgnLog(absl::GetFlag(FLAGS_pgn), policy));
  policy.inputs.push_back(absl::GetFlag(FLAGS_pgn));

  std::vector<MatchScore> scores(plan.Pairings().size());
  std::optional<MatchFolder> folder;
  if (!dir.empty()) {
    ASSIGN_OR_RETURN(
        MatchFolder opened,
        MatchFolder::Open(dir, plan, policy, scores,
                          FlagSettings({"tc", "movetime", "depth", "nodes",
                                        "options", "ponder"})));
    folder.emplace(std::move(opened));
  }
  const int64_t earlier_games = CountGames(scores);
  Progress progress;
  absl::Status status = RunMatches(plan, scores, [&](const MatchGame& game) {
    if (folder) RETURN_IF_ERROR(folder->Add(game));
    Remark(plan, game, progress);
    if (progress.Due()) ShowProgress(plan, scores, earlier_games, progress);
    return append_pgn ? append_pgn(game) : absl::OkStatus();
  });
  progress.Clear();
  report(plan, scores);
  if (!folder) return status;
  status.Update(folder->SaveScore(/*running=*/false));
  return absl::IsCancelled(status) ? RunInterrupted() : status;
}

absl::Status PlayChange(const Arguments& engines, const std::string& dir,
                        std::string& verdict) {
  return Play(engines, dir, [&](const MatchPlan& plan, auto scores) {
    std::cerr << Summary(plan, scores);
    verdict = SprtVerdict(plan, scores[0]);
  });
}

absl::Status Run(const Arguments& arguments) {
  const std::string dir = absl::GetFlag(FLAGS_dir);
  if (absl::GetFlag(FLAGS_rate)) return RatePgn(arguments);
  if (absl::GetFlag(FLAGS_change))
    return TestChange(arguments, dir, PlayChange);
  RETURN_IF_ERROR(Require(!WasGiven("build") && !WasGiven("binary"),
                          "--build and --binary need --change"));
  return Play(arguments, dir, [](const MatchPlan& plan, auto scores) {
    std::cout << Summary(plan, scores);
  });
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
