#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/encoding_flag.h"
#include "engine/io/program.h"
#include "engine/io/progress.h"
#include "tools/epd/examiner.h"

ABSL_FLAG(std::string, movetime, "",
          "Milliseconds a position. With no limit given at all, 1000.");
ABSL_FLAG(std::string, depth, "", "Plies a position.");
ABSL_FLAG(std::string, nodes, "", "Nodes a position.");
ABSL_FLAG(std::string, options, "",
          "UCI options for every engine, as NAME=VALUE,NAME=VALUE.");
ABSL_FLAG(uint64_t, max_positions, 0,
          "Search only this many, from the top. 0 means all.");
ABSL_FLAG(int, concurrency, 1, "Positions searched at a time.");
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

absl::StatusOr<Exam> ExamFromFlags(const Arguments& arguments) {
  RETURN_IF_ERROR(
      Require(arguments.size() >= 2, "give a suite and an engine; see --help"));
  Exam exam;
  exam.concurrency = absl::GetFlag(FLAGS_concurrency);
  RETURN_IF_ERROR(RequireRange("--concurrency", exam.concurrency, 1, 1024));
  exam.timeout = Seconds(absl::GetFlag(FLAGS_timeout));
  RETURN_IF_ERROR(
      Require(exam.timeout > Seconds(0), "--timeout must be positive"));
  ASSIGN_OR_RETURN(exam.engines,
                   EnginesFromFlags({arguments.begin() + 1, arguments.end()}));
  for (const EngineSpec& spec : exam.engines) {
    RETURN_IF_ERROR(Require(!spec.limits.clock,
                            "a suite has no clock: use movetime, not tc"));
  }
  ASSIGN_OR_RETURN(exam.suite,
                   ReadSuite(arguments[0], absl::GetFlag(FLAGS_max_positions),
                             absl::GetFlag(FLAGS_encoding)));
  return exam;
}

void ShowAnswers(const Exam& exam, const Problem& problem,
                 std::span<const Answer> answers, Progress& progress) {
  for (size_t i = 0; i < answers.size(); ++i) {
    if (answers[i].move) continue;
    progress.Clear();
    std::cerr << "Position " << problem.id << ": " << exam.engines[i].name
              << ": " << answers[i].fault << "\n";
  }
  if (absl::GetFlag(FLAGS_list)) {
    progress.Clear();
    std::cout << AnswersLine(problem, answers) << "\n" << std::flush;
  }
}

absl::Status Run(const Arguments& arguments) {
  ASSIGN_OR_RETURN(const Exam exam, ExamFromFlags(arguments));
  RETURN_IF_ERROR(
      TryEngines(exam.engines, exam.suite.variant, exam.timeout, std::cerr));
  if (exam.suite.without_moves > 0) {
    std::cerr << "Positions left out for having no legal move: "
              << exam.suite.without_moves << "\n";
  }
  std::vector<Marks> marks(exam.engines.size());
  Progress progress;
  const absl::Status status = RunExam(
      exam, [&](const Problem& problem, std::span<const Answer> answers) {
        for (size_t i = 0; i < marks.size(); ++i)
          marks[i].Add(problem, answers[i]);
        ShowAnswers(exam, problem, answers, progress);
        if (!progress.Due()) return;
        progress.Show(absl::StrCat(marks[0].positions, " of ",
                                   exam.suite.problems.size(), " positions"));
      });
  progress.Clear();
  std::cout << MarksTable(exam.engines, marks);
  return status;
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
