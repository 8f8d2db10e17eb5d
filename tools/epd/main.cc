#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/run/encoding_flag.h"
#include "engine/run/journal.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"
#include "tools/epd/saved_answers.h"
#include "tools/epd/suite_runner.h"

ABSL_FLAG(std::string, movetime, "",
          "Milliseconds a position. With no limit given at all, 1000.");
ABSL_FLAG(std::string, depth, "", "Plies a position.");
ABSL_FLAG(std::string, nodes, "", "Nodes a position.");
ABSL_FLAG(std::string, options, "",
          "UCI options for every engine, as NAME=VALUE,NAME=VALUE.");
ABSL_FLAG(uint64_t, max_positions, 0,
          "Search only this many, from the top. 0 means all.");
ABSL_FLAG(int, concurrency, 1, "Positions searched at a time.");
ABSL_FLAG(std::string, dir, "",
          "Keep the answers in this folder, so that the same command resumes.");
ABSL_FLAG(bool, list, false, "Print every position's answers.");
ABSL_FLAG(double, timeout, 60,
          "Seconds until an engine that is starting, or searching beyond any "
          "movetime, counts as hung.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Runs UCI engines on a test suite (bm, am, mates, STS points) and compares what
they solve, their depth and their speed. Any file of positions will do for the
last two.

Usage: epd SUITE.epd ENGINE... [FLAGS]

An ENGINE is a program, then its settings after commas: name=NAME, arg=ARGUMENT,
its own movetime=, depth= or nodes=, and any UCI option as NAME=VALUE.

Example:
  epd wac.epd ./basil "stockfish,Use NNUE=false" --movetime=100 --options=Hash=16
)";

absl::StatusOr<std::vector<EngineSpec>> EnginesFromFlags(
    const Arguments& texts) {
  ASSIGN_OR_RETURN(
      MoveLimits limits,
      ParseMoveLimits(/*tc=*/"", absl::GetFlag(FLAGS_movetime),
                      absl::GetFlag(FLAGS_depth), absl::GetFlag(FLAGS_nodes)));
  if (limits == MoveLimits()) limits.movetime = 1000;
  ASSIGN_OR_RETURN(const std::vector<OptionSetting> options,
                   ParseOptionSettings(absl::GetFlag(FLAGS_options)));
  return ParseEngineSpecs(texts, options, limits);
}

absl::StatusOr<SuitePlan> PlanFromFlags(const Arguments& arguments) {
  RETURN_IF_ERROR(
      Require(arguments.size() >= 2, "give a suite and an engine; see --help"));
  SuitePlan plan;
  plan.concurrency = absl::GetFlag(FLAGS_concurrency);
  RETURN_IF_ERROR(RequireRange("--concurrency", plan.concurrency, 1, 1024));
  plan.timeout = Seconds(absl::GetFlag(FLAGS_timeout));
  RETURN_IF_ERROR(
      Require(plan.timeout > Seconds(0), "--timeout must be positive"));
  ASSIGN_OR_RETURN(plan.engines,
                   EnginesFromFlags({arguments.begin() + 1, arguments.end()}));
  for (const EngineSpec& spec : plan.engines) {
    RETURN_IF_ERROR(Require(!spec.limits.clock,
                            "a suite has no clock: use movetime, not tc"));
  }
  ASSIGN_OR_RETURN(plan.suite,
                   ReadSuite(arguments[0], absl::GetFlag(FLAGS_max_positions),
                             absl::GetFlag(FLAGS_encoding)));
  return plan;
}

void ShowAnswers(const SuitePlan& plan, const Problem& problem,
                 std::span<const Answer> answers, Progress& progress) {
  for (size_t i = 0; i < answers.size(); ++i) {
    if (answers[i].move) continue;
    progress.Clear();
    std::cerr << "Position " << problem.id << ": " << plan.engines[i].name
              << ": " << answers[i].fault << "\n";
  }
  if (absl::GetFlag(FLAGS_list)) {
    progress.Clear();
    std::cout << AnswersLine(problem, answers) << "\n" << std::flush;
  }
}

// Shows `observer` the answers of earlier calls first.
absl::Status RunInFolder(const std::string& path, SuitePlan plan,
                         const AnswerObserver& observer) {
  ASSIGN_OR_RETURN(const RunFolder folder, RunFolder::Open(path));
  ASSIGN_OR_RETURN(Journal journal,
                   Journal::Open(folder, "suite.journal", SettingsOf(plan),
                                 SettingsFromText));
  for (; journal.earlier() &&
         std::cmp_less(plan.first_problem, plan.suite.problems.size());
       journal.Advance()) {
    const Problem& problem = plan.suite.problems[plan.first_problem];
    const std::vector<Answer> answers =
        RestoreAnswers(problem, *journal.earlier());
    if (answers.size() != plan.engines.size()) break;
    ++plan.first_problem;
    observer(problem, answers);
  }
  absl::Status saved;
  const absl::Status status = RunSuite(
      plan, [&](const Problem& problem, std::span<const Answer> answers) {
        if (saved.ok()) saved = journal.Add(SaveAnswers(answers));
        observer(problem, answers);
      });
  RETURN_IF_ERROR(saved);
  return absl::IsCancelled(status) ? RunInterrupted() : status;
}

absl::Status Run(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const SuitePlan plan, PlanFromFlags(arguments));
  RETURN_IF_ERROR(
      TryEngines(plan.engines, plan.suite.variant, plan.timeout, std::cerr));
  if (plan.suite.without_moves > 0) {
    std::cerr << "Positions left out for having no legal move: "
              << plan.suite.without_moves << "\n";
  }
  std::vector<SuiteScore> scores(plan.engines.size());
  Progress progress;
  const auto score = [&](const Problem& problem,
                         std::span<const Answer> answers) {
    for (size_t i = 0; i < scores.size(); ++i)
      scores[i].Add(problem, answers[i]);
    ShowAnswers(plan, problem, answers, progress);
    if (!progress.Due()) return;
    progress.Show(absl::StrCat(scores[0].positions, " of ",
                               plan.suite.problems.size(), " positions"));
  };
  const std::string folder = absl::GetFlag(FLAGS_dir);
  const absl::Status status =
      folder.empty() ? RunSuite(plan, score) : RunInFolder(folder, plan, score);
  progress.Clear();
  std::cout << ScoreTable(plan.engines, scores);
  return status;
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
