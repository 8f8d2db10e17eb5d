#include "engine/search/searcher.h"

#include <algorithm>
#include <new>
#include <system_error>
#include <utility>

#include "engine/board/movegen.h"
#include "engine/search/mate_hunter.h"
#include "engine/search/tuning.h"
#include "engine/search/vote.h"
#include "engine/search/worker.h"
#include "eval/endgame/known_endings.h"

namespace basil {
namespace {

// The search may look past a draw by rule, but a client would call that
// illegal.
void CutAtEndOfGame(Game game, std::vector<Move>& moves) {
  size_t length = 0;
  do {
    game.Play(moves[length++]);
  } while (length < moves.size() && !game.outcome());
  moves.resize(length);
}

bool IsDeadDraw(Game game, Move move) {
  game.Play(move);
  return game.outcome() || KnownEndingScore(game.position()) == 0;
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

SearchResult Summarize(const Job& job, const Worker& worker,
                       const Table& table) {
  SearchResult result;
  result.lines = worker.lines();
  for (Line& line : result.lines) {
    CutAtEndOfGame(job.game, line.moves);
    line.score = job.tablebase.RootScore(line.moves.front(), line.score);
    line.certain_draw =
        line.score == kDrawScore && (job.tablebase.ranks_root() ||
                                     IsDeadDraw(job.game, line.moves.front()));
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

}  // namespace

Searcher::Searcher(std::shared_ptr<const Model> model, int hash_megabytes)
    : model_(std::move(model)),
      table_(hash_megabytes),
      hunter_(std::make_unique<MateHunter>(table_)) {
  SetThreads(1);
}

Searcher::~Searcher() = default;

void Searcher::SetModel(std::shared_ptr<const Model> model) {
  const int count = threads();
  workers_.clear();
  model_ = std::move(model);
  table_.Clear(team_.get());
  SetThreads(count);
}

void Searcher::SetTablebase(std::shared_ptr<const Tablebase> tablebase) {
  tablebase_ = std::move(tablebase);
  table_.Clear(team_.get());
}

void Searcher::SetThreads(int count) {
  // After a refusal it takes half, as the search needs room too.
  count = std::min(count, kMaxThreads);
  while (!TryToMakeWorkers(count)) count = (threads() + 1) / 2;
}

bool Searcher::TryToMakeWorkers(int count) {
  workers_.clear();
  hunter_->Clear();
  team_ = std::make_unique<ThreadTeam>(1);
  workers_.push_back(std::make_unique<Worker>(model_->NewEvaluator(), table_,
                                              Worker::kMainThread));
  try {
    while (threads() < count) {
      team_->Grow();
      workers_.push_back(std::make_unique<Worker>(model_->NewEvaluator(),
                                                  table_, Worker::kHelper,
                                                  workers_.front().get()));
    }
  } catch (const std::bad_alloc&) {
    return false;
  } catch (const std::system_error&) {
    return false;
  }
  return true;
}

void Searcher::Clear() {
  table_.Clear(team_.get());
  hunter_->Clear();
  team_->Run([&](int thread) { workers_[thread]->Clear(); });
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
  hunter_->StartSearch();
  Worker& main_thread = *workers_.front();
  const std::vector<Tunable> tunables =
      threads() > 1 ? Tunables() : std::vector<Tunable>();
  team_->Run([&](int thread) {
    if (thread > 0) {
      AdoptTunables(tunables);
      return workers_[thread]->Run(job);
    }
    main_thread.Run(job, hunter_.get(), [&] {
      if (on_iteration) on_iteration(Summarize(job, main_thread, table_));
    });
    job.finished = true;
  });

  const bool vote =
      threads() > 1 && limits.lines == 1 && !limits.depth && !limits.mate;
  return Summarize(job, vote ? BestWorker(workers_) : main_thread, table_);
}

}  // namespace basil
