#include "engine/search/searcher.h"

#include <algorithm>
#include <latch>
#include <new>
#include <system_error>
#include <thread>
#include <utility>

#include "engine/board/movegen.h"
#include "engine/search/tuning.h"
#include "engine/search/vote.h"
#include "engine/search/worker.h"

namespace basil {
namespace {

using Workers = std::vector<std::unique_ptr<Worker>>;

// The search may look past a draw by rule, but a client would call that
// illegal.
void CutAtEndOfGame(Game game, std::vector<Move>& moves) {
  size_t length = 0;
  do {
    game.Play(moves[length++]);
  } while (length < moves.size() && !game.outcome());
  moves.resize(length);
}

const Worker& BestWorker(std::span<const std::unique_ptr<Worker>> workers) {
  std::vector<const Worker*> voters;
  std::vector<Line> lines;
  for (const auto& worker : workers) {
    if (worker->lines().empty()) continue;
    voters.push_back(worker.get());
    lines.push_back(worker->lines().front());
  }
  return *voters[WinnerOfVote(lines)];
}

// One for each worker after the first, or as many as the system allows.
std::vector<std::jthread> StartHelpers(const Workers& workers, Job& job) {
  std::vector<std::jthread> helpers;
  try {
    for (const auto& worker : std::span(workers).subspan(1)) {
      helpers.emplace_back([&job, &worker, tunables = Tunables()] {
        AdoptTunables(tunables);
        worker->Run(job, {});
      });
    }
  } catch (const std::system_error&) {
    // The room that SetThreads found may have been used up since.
  }
  return helpers;
}

SearchResult Summarize(const Job& job, const Worker& worker,
                       const Table& table) {
  SearchResult result;
  result.lines = worker.lines();
  for (Line& line : result.lines) {
    CutAtEndOfGame(job.game, line.moves);
    line.score = job.tablebase.RootScore(line.moves.front(), line.score);
  }
  const Line& best = result.lines.front();
  result.best_move = best.moves.front();
  result.score = best.score;
  result.depth = best.depth;
  result.nodes = job.nodes;
  result.tablebase_hits = job.tablebase.hits();
  result.elapsed = std::chrono::duration_cast<Milliseconds>(job.elapsed());
  result.hash_permille = table.PermilleFull();
  return result;
}

// Starts a thread for each of `count` workers, as a search would, and stops
// them. False if the system refuses one, with the workers made so far left in
// place.
bool TryToAddWorkers(int count, const Model& model, Table& table,
                     Workers& workers) {
  std::latch all_started(1);
  std::vector<std::jthread> threads;
  bool added = true;
  try {
    while (std::ssize(workers) < count) {
      threads.emplace_back([&] { all_started.wait(); });
      workers.push_back(
          std::make_unique<Worker>(model, table, /*is_main=*/false));
    }
  } catch (const std::bad_alloc&) {
    added = false;
  } catch (const std::system_error&) {
    added = false;
  }
  all_started.count_down();
  return added;
}

}  // namespace

Searcher::Searcher(std::shared_ptr<const Model> model, int hash_megabytes)
    : model_(std::move(model)), table_(hash_megabytes) {
  SetThreads(1);
}

Searcher::~Searcher() = default;

void Searcher::SetModel(std::shared_ptr<const Model> model) {
  const int count = threads();
  workers_.clear();
  model_ = std::move(model);
  table_.Clear();
  SetThreads(count);
}

void Searcher::SetTablebase(std::shared_ptr<const Tablebase> tablebase) {
  tablebase_ = std::move(tablebase);
  table_.Clear();
}

void Searcher::SetThreads(int count) {
  workers_.clear();
  workers_.push_back(
      std::make_unique<Worker>(*model_, table_, /*is_main=*/true));
  if (!TryToAddWorkers(std::min(count, kMaxThreads), *model_, table_,
                       workers_)) {
    // The search needs room too.
    workers_.resize((workers_.size() + 1) / 2);
  }
}

void Searcher::Clear() {
  table_.Clear();
  for (const auto& worker : workers_) worker->Clear();
}

SearchResult Searcher::Search(const Game& game, const Limits& limits,
                              const SearchSignals& signals,
                              const IterationCallback& on_iteration) {
  if (CountLegalMoves(game.position()) == 0) {
    SearchResult result;
    result.score = game.position().InCheck() ? MatedIn(0) : kDrawScore;
    return result;
  }

  Job job = {.game = game,
             .limits = limits,
             .signals = signals,
             .tablebase = {tablebase_.get(), game, limits}};
  table_.StartSearch();
  std::vector<std::jthread> helpers = StartHelpers(workers_, job);
  const auto running = std::span(workers_).first(1 + helpers.size());
  Worker& main_thread = *workers_.front();
  main_thread.Run(job, [&] {
    if (on_iteration) on_iteration(Summarize(job, main_thread, table_));
  });
  job.finished = true;
  helpers.clear();

  const bool vote =
      running.size() > 1 && limits.lines == 1 && !limits.depth && !limits.mate;
  return Summarize(job, vote ? BestWorker(running) : main_thread, table_);
}

}  // namespace basil
