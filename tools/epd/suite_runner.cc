#include "tools/epd/suite_runner.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/base/thread_team.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

absl::Status Search(UciEngine& engine, const Position& position,
                    const MoveLimits& limits, Seconds timeout) {
  RETURN_IF_ERROR(engine.NewGame());
  return engine.Search(Game(position), limits, timeout);
}

class SuiteRunner {
 public:
  SuiteRunner(const SuitePlan& plan, const AnswerObserver& observer)
      : plan_(plan), observer_(observer) {}

  absl::Status Run() {
    ThreadTeam(plan_.concurrency).Run([this](int) { Work(); });
    return status_;
  }

 private:
  using Answers = std::vector<Answer>;
  using Engines = std::vector<std::unique_ptr<UciEngine>>;

  void Work() {
    Engines engines(plan_.engines.size());
    const std::vector<Problem>& problems = plan_.suite.problems;
    for (size_t i = next_++; i < problems.size(); i = next_++) {
      if (!Record(i, AskAll(problems[i].position, engines))) return;
    }
  }

  absl::StatusOr<Answers> AskAll(const Position& position,
                                 Engines& engines) const {
    Answers answers(engines.size());
    for (size_t i = 0; i < engines.size(); ++i) {
      const EngineSpec& spec = plan_.engines[i];
      if (!engines[i]) {
        ASSIGN_OR_RETURN(engines[i], UciEngine::Start(spec, plan_.suite.variant,
                                                      plan_.timeout));
      }
      ASSIGN_OR_RETURN(answers[i], Ask(*engines[i], position, spec.limits));
      if (!answers[i].move) engines[i].reset();
    }
    return answers;
  }

  absl::StatusOr<Answer> Ask(UciEngine& engine, const Position& position,
                             const MoveLimits& limits) const {
    const absl::Status status = Search(engine, position, limits, plan_.timeout);
    if (absl::IsCancelled(status)) return status;
    Answer answer;
    if (!status.ok()) {
      answer.fault = absl::StrCat(
          absl::IsAborted(status) ? "crash: " : "hang: ", status.message());
    } else if (const auto move =
                   ParseUciMove(position, engine.report().best_move);
               move.ok()) {
      answer.move = *move;
      answer.report = engine.report();
    } else {
      answer.fault = std::string(move.status().message());
    }
    return answer;
  }

  // Returns whether to go on.
  bool Record(size_t index, absl::StatusOr<Answers> answers) {
    const std::lock_guard lock(mutex_);
    status_.Update(answers.status());
    if (!status_.ok()) return false;
    waiting_[index] = *std::move(answers);
    while (const auto due = waiting_.extract(shown_)) {
      observer_(plan_.suite.problems[shown_++], due.mapped());
    }
    return true;
  }

  const SuitePlan& plan_;
  std::atomic<size_t> next_ = plan_.first_problem;

  std::mutex mutex_;  // Guards the rest.
  const AnswerObserver& observer_;
  std::map<size_t, Answers> waiting_;  // For earlier positions to finish.
  size_t shown_ = plan_.first_problem;
  absl::Status status_;
};

struct Cell {
  std::string heading;
  std::string text;
};

std::vector<Cell> CellsOf(const SuiteScore& scores) {
  std::vector<Cell> cells = {{"Positions", absl::StrCat(scores.positions)}};
  const auto add_share = [&](const char* heading, int64_t part, int64_t whole) {
    if (whole > 0) cells.push_back({heading, absl::StrCat(part, "/", whole)});
  };
  add_share("Solved", scores.solved, scores.solvable);
  add_share("Any mate", scores.mates_seen, scores.mates);
  add_share("Points", scores.points, scores.max_points);
  const SearchTotals& searches = scores.searches;
  cells.push_back(
      {"Mean depth", absl::StrFormat("%.1f", searches.MeanDepth())});
  cells.push_back({"Median depth", absl::StrCat(searches.MedianDepth())});
  cells.push_back(
      {"Nodes/s", absl::StrFormat("%.0f", searches.NodesPerSecond())});
  cells.push_back({"Faults", absl::StrCat(scores.faults)});
  return cells;
}

std::string AnswerText(const Problem& problem, const Answer& answer) {
  if (!answer.move) return "fault";
  const SearchReport& report = answer.report;
  std::string score = "?";
  if (report.score) {
    score = report.score->unit == ReportedScore::kMovesToMate
                ? absl::StrCat("#", report.score->value, "/", report.depth)
                : SearchComment(*report.score, report.depth);
  }
  const char* verdict = problem.HasExpectation() ? "missed" : "";
  if (problem.IsSolvedBy(answer.move, report.score)) verdict = "solved";
  return absl::StrFormat("%-7s %10s %s", ToSan(problem.position, answer.move),
                         score, verdict);
}

}  // namespace

absl::Status RunSuite(const SuitePlan& plan, const AnswerObserver& observer) {
  return SuiteRunner(plan, observer).Run();
}

void SuiteScore::Add(const Problem& problem, const Answer& answer) {
  ++positions;
  solvable += problem.HasExpectation();
  mates += problem.mate != 0;
  max_points += problem.MaxPoints();
  if (!answer.move) {
    ++faults;
    return;
  }
  solved += problem.IsSolvedBy(answer.move, answer.report.score);
  mates_seen += problem.IsMateSeenBy(answer.report.score);
  points += problem.PointsFor(answer.move);
  searches.Add(answer.report);
}

std::string ScoreTable(std::span<const EngineSpec> engines,
                       std::span<const SuiteScore> scores) {
  int name_width = 6;
  for (const EngineSpec& spec : engines) {
    name_width = std::max(name_width, static_cast<int>(spec.name.size()));
  }
  const auto row = [&](absl::string_view name, const SuiteScore& shown,
                       std::string Cell::* field) {
    std::string text = absl::StrFormat("%-*s", name_width, name);
    for (const Cell& cell : CellsOf(shown)) {
      absl::StrAppendFormat(&text, " %12s", cell.*field);
    }
    return text + "\n";
  };
  std::string table = row("Engine", scores[0], &Cell::heading);
  for (size_t i = 0; i < engines.size(); ++i) {
    table += row(engines[i].name, scores[i], &Cell::text);
  }
  return table;
}

std::string AnswersLine(const Problem& problem,
                        std::span<const Answer> answers) {
  std::string line = absl::StrFormat("%-24s", problem.id);
  for (const Answer& answer : answers) {
    absl::StrAppendFormat(&line, " | %-25s", AnswerText(problem, answer));
  }
  absl::StripTrailingAsciiWhitespace(&line);
  return line;
}

}  // namespace basil
