// Runs several UCI engines on a suite, and scores their answers.

#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "engine/arena/uci_client/uci_engine.h"
#include "tools/epd/suite.h"

namespace basil {

struct SuitePlan {
  Suite suite;
  std::vector<EngineSpec> engines;
  int concurrency = 1;
  // An engine hangs if it takes this long to start, or to move (beyond any
  // movetime).
  Seconds timeout{60};
  // Those before it were answered earlier.
  size_t first_problem = 0;
};

struct Answer {
  Move move = kNoMove;
  SearchReport report;
  std::string fault;  // Such as "crash: ...". There is then no move.
};

// Gets each position with every engine's answer, in the suite's order and one
// call at a time.
using AnswerObserver =
    std::function<void(const Problem&, std::span<const Answer>)>;

// Each search starts from `ucinewgame`. The engines take turns at a position,
// so that a machine's changing load falls on all alike. An engine at fault is
// started anew. Fails on Ctrl-C, or if an engine will not start.
absl::Status RunSuite(const SuitePlan& plan, const AnswerObserver& observer);

// One engine's scores.
struct SuiteScore {
  void Add(const Problem& problem, const Answer& answer);

  int64_t positions = 0;
  int64_t solved = 0;
  int64_t solvable = 0;
  int64_t mates_seen = 0;
  int64_t mates = 0;
  int64_t points = 0;
  int64_t max_points = 0;
  int64_t faults = 0;
  SearchTotals searches;
};

// A row for each engine, with only the columns that the suite calls for.
std::string ScoreTable(std::span<const EngineSpec> engines,
                       std::span<const SuiteScore> scores);

// One position: its id, then each engine's move, score, depth and verdict.
std::string AnswersLine(const Problem& problem,
                        std::span<const Answer> answers);

}  // namespace basil
