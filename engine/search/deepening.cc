// Iterative deepening: the root's moves, aspiration windows, and when to stop.

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

#include "engine/board/movegen.h"
#include "engine/search/mate_hunter.h"
#include "engine/search/mate_solver.h"
#include "engine/search/parameters.h"
#include "engine/search/worker.h"

namespace basil {
namespace {

// About half a millisecond.
constexpr uint64_t kPollInterval = 1024;

// A pruned search may need far more depth than a mate has plies.
constexpr int kMateSearchSlack = 24;

constexpr Key kHuntersSalt = 0x9e3779b97f4a7c15;

MoveList RootMoves(const Position& position, const std::vector<Move>& wanted) {
  const MoveList legal = LegalMoves(position);
  MoveList chosen;
  for (const Move move : legal) {
    if (std::ranges::count(wanted, move) > 0) chosen.push_back(move);
  }
  return chosen.empty() ? legal : chosen;
}

template <typename Iterator>
void SortBestFirst(Iterator first, Iterator last) {
  std::stable_sort(first, last, [](const auto& a, const auto& b) {
    return std::pair(a.rank, a.line.score) > std::pair(b.rank, b.line.score);
  });
}

}  // namespace

Worker::Worker(std::unique_ptr<Evaluator> evaluator, Table& table, Role role,
               Worker* main_thread)
    : table_(table, role == kMateHunter ? kHuntersSalt : 0),
      role_(role),
      evaluator_(std::move(evaluator)),
      corrections_(main_thread ? main_thread->corrections_ : own_corrections_) {
  Clear();
}

void Worker::Clear() {
  history_.Clear();
  own_corrections_.Clear();
  int ply = -Frame::kLookBack;
  for (Frame& frame : frames_) {
    frame.ply = ply++;
    frame.static_eval = kNoScore;
    frame.cutoffs = frame.reduction = frame.move_count = frame.history = 0;
    frame.killer = frame.move = kNoMove;
    frame.quiet = frame.was_pv = false;
    frame.continuation = history_.AfterPass();
  }
}

void Worker::Run(Job& job, MateHunter* hunter,
                 const std::function<void()>& on_iteration) {
  Prepare(job);
  for (; root_depth_ <= kMaxDepth; ++root_depth_) {
    SearchIteration();
    if (hunter && !stopped_) hunter->TakeTurn(job, nodes_, lines_);
    Poll();
    if (stopped_ || (role_ == kMainThread && IsLastIteration())) break;
    if (on_iteration) on_iteration();
  }
}

std::optional<Line> Worker::Solve(int mate_length) {
  std::vector<Move> first_moves;
  for (const RootMove& root_move : root_moves_)
    first_moves.push_back(root_move.move);
  end_of_turn_ = UINT64_MAX;
  const std::vector<Move> moves =
      SolveMate(job_->game, first_moves, mate_length, [this] {
        if (++nodes_ >= next_poll_) Poll();
        return !stopped_;
      });
  if (moves.empty()) return std::nullopt;
  return Line{moves, MateIn(static_cast<int>(moves.size()))};
}

// An iteration that is cut short starts again, and soon catches up from the
// hash table.
void Worker::DeepenUntil(uint64_t nodes) {
  end_of_turn_ = nodes;
  stopped_ = false;
  for (Poll(); !stopped_ && root_depth_ <= kMaxDepth; Poll()) {
    SearchIteration();
    root_depth_ += !stopped_;
  }
}

void Worker::Prepare(Job& job) {
  job_ = &job;
  nodes_ = reported_nodes_ = next_poll_ = 0;
  stopped_ = depth_one_overdue_ = stop_when_clock_runs_ = false;
  first_null_move_ply_ = stable_iterations_ = 0;
  root_depth_ = 1;
  previous_best_ = kNoMove;
  recent_changes_ = 0;
  verified_ply_ = -1;
  lines_.clear();
  history_.StartSearch();

  // Deeper frames are set up by the nodes above them.
  root().killer = kNoMove;
  root().cutoffs = root().next().cutoffs = 0;
  // Anything older is past the fifty-move rule.
  game_keys_ = job.game.repeatable_keys();
  game_keys_ = game_keys_.last(std::min<size_t>(game_keys_.size(), 100));
  root().position = job.game.position();
  root().plies_since_pass = static_cast<int>(game_keys_.size());
  evaluator_->Reset();
  mopping_up_ = std::abs(evaluator_->Evaluate(root().position)) >= kKnownWin;

  root_moves_.clear();
  for (const Move move : RootMoves(root().position, job.limits.search_moves)) {
    root_moves_.push_back(
        {.line = {}, .move = move, .rank = job.tablebase.RootRank(move)});
  }
  SortBestFirst(root_moves_.begin(), root_moves_.end());
  tablebase_pieces_ = job.tablebase.node_pieces();
}

void Worker::SearchIteration() {
  const int count = std::clamp(hunting() ? 1 : job_->limits.lines, 1,
                               static_cast<int>(root_moves_.size()));
  unfinished_best_.reset();
  for (line_index_ = 0; line_index_ < count; ++line_index_) {
    SearchWithAspiration();
    if (stopped_) return AdoptUnfinishedLine();
  }
  SortBestFirst(root_moves_.begin(), root_moves_.begin() + count);
  lines_.resize(count);
  for (int i = 0; i < count; ++i) {
    lines_[i] = root_moves_[i].line;
    root_moves_[i].expected_score = lines_[i].score;
  }
}

void Worker::SearchWithAspiration() {
  const int expected = root_moves_[line_index_].expected_score;
  int window = root_depth_ >= tuned::aspiration_depth
                   ? tuned::aspiration_window + std::abs(expected) / 64
                   : 2 * kInfinity;
  int alpha = std::max(expected - window, -kInfinity);
  int beta = std::min(expected + window, kInfinity);
  int fail_highs = 0;
  selective_depth_ = 0;
  while (true) {
    const int score =
        SearchRoot(alpha, beta, std::max(root_depth_ - fail_highs, 1));
    if (stopped_) return;
    SortBestFirst(root_moves_.begin() + line_index_, root_moves_.end());
    if (score <= alpha) {
      beta = (alpha + beta) / 2;
      alpha = std::max(score - window, -kInfinity);
      fail_highs = 0;
    } else if (score >= beta) {
      // A better move has turned up; less depth will do to confirm it.
      beta = std::min(score + window, kInfinity);
      // A window that reaches from pawns to mates would prune next to nothing.
      if (IsMate(score) && IsWin(score)) alpha = score - 1;
      fail_highs = score >= kKnownWin ? 0 : std::min(fail_highs + 1, 3);
    } else {
      return;
    }
    window += window * tuned::aspiration_growth_percent / 100;
  }
}

// A move that beat the old best at a greater depth is the better one, even
// though the iteration did not finish. Mates wait for a finished one.
void Worker::AdoptUnfinishedLine() {
  if (lines_.size() != 1 || !unfinished_best_) return;
  Line& best = lines_.front();
  if (IsDecisive(best.score) || IsDecisive(unfinished_best_->score)) return;
  if (!unfinished_best_is_bound_) {
    best = *unfinished_best_;
  } else if (unfinished_best_->moves.front() != best.moves.front()) {
    best.moves = unfinished_best_->moves;
  }
}

Difficulty Worker::AssessDifficulty() {
  const RootMove& best = root_moves_.front();
  const bool same = std::exchange(previous_best_, best.move) == best.move;
  stable_iterations_ = same ? stable_iterations_ + 1 : 0;
  recent_changes_ = recent_changes_ / 2 + !same;
  if (root_depth_ == 1) average_score_ = best.line.score;
  const int drop = average_score_ - best.line.score;
  average_score_ -= drop / 2;
  return {
      .best_move_node_share =
          static_cast<double>(best.nodes) / static_cast<double>(nodes_),
      .stable_iterations = stable_iterations_,
      .score_drop = drop,
      .single_move = root_moves_.size() == 1 || root_moves_[1].rank < best.rank,
      .recent_changes = recent_changes_};
}

bool Worker::IsLastIteration() {
  const Limits& limits = job_->limits;
  const int score = lines_.front().score;
  if (root_depth_ >= limits.depth.value_or(kMaxDepth)) return true;
  if (limits.soft_nodes && job_->nodes >= *limits.soft_nodes) return true;
  if (limits.mate &&
      ((IsDecisive(score) && std::abs(MovesToMate(score)) <= *limits.mate) ||
       (root_depth_ - kMateSearchSlack) / 2 >= *limits.mate)) {
    return true;
  }
  stop_when_clock_runs_ =
      job_->elapsed() >= job_->budget.SoftLimit(AssessDifficulty());
  return stop_when_clock_runs_ && !job_->signals.pondering;
}

void Worker::Poll() {
  const uint64_t fresh = nodes_ - std::exchange(reported_nodes_, nodes_);
  const uint64_t total = job_->nodes += fresh;
  const uint64_t allowed = job_->limits.nodes.value_or(UINT64_MAX);
  const uint64_t left = allowed - std::min(total, allowed);
  next_poll_ = nodes_ + std::min(kPollInterval, left);

  if (role_ == kHelper) {
    stopped_ = job_->finished;
    return;
  }
  if (job_->signals.on_poll) job_->signals.on_poll();
  const bool out_of_time =
      stop_when_clock_runs_ || job_->elapsed() >= job_->budget.hard_limit();
  const bool overdue = job_->signals.stop || left == 0 ||
                       (out_of_time && !job_->signals.pondering);
  stopped_ |= hunting() ? overdue || nodes_ >= end_of_turn_
                        : overdue && !lines_.empty();
  depth_one_overdue_ |= overdue && nodes_ > kPollInterval;
}

Worker::RootMove* Worker::FindOpenRootMove(Move move) {
  const auto found =
      std::ranges::find(root_moves_.begin() + line_index_, root_moves_.end(),
                        move, &RootMove::move);
  const bool open = found != root_moves_.end() &&
                    found->rank == root_moves_[line_index_].rank;
  return open ? &*found : nullptr;
}

void Worker::RecordRootMove(const Node& node, Move move, int score,
                            uint64_t nodes) {
  RootMove& root_move = *FindOpenRootMove(move);
  root_move.nodes += nodes;
  if (score <= node.alpha) {
    if (unfinished_best_ && unfinished_best_->moves.front() == move)
      unfinished_best_.reset();
    return;
  }

  root().SetPv(move);
  Line& line = root_move.line;
  line.moves.assign(root().pv.begin(), root().pv.end());
  line.score = score;
  line.depth = root_depth_;
  line.selective_depth = selective_depth_;
  unfinished_best_ = line;
  unfinished_best_is_bound_ = score >= node.beta;
}

}  // namespace basil
