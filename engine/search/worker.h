// One search thread. deepening.cc drives the iterations; alpha_beta.cc walks
// the tree.

#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/base/large_memory.h"
#include "engine/search/history.h"
#include "engine/search/move_picker.h"
#include "engine/search/node.h"
#include "engine/search/searcher.h"
#include "engine/search/tablebase_prober.h"
#include "engine/search/time_budget.h"

namespace basil {

// What the threads of one search share.
struct Job {
  using Clock = std::chrono::steady_clock;

  Clock::duration elapsed() const { return Clock::now() - start; }

  const Game& game;
  const Limits& limits;
  const SearchSignals& signals;
  const TimeBudget budget{limits};
  const Clock::time_point start = Clock::now();
  TablebaseProber tablebase;
  // Lags by up to one polling interval a thread.
  std::atomic<uint64_t> nodes = 0;
  std::atomic<bool> finished = false;
};

class MateHunter;

class Worker : public OnHugePages {
 public:
  // The main thread watches the limits, and helpers run until it has finished.
  enum Role : uint8_t { kMainThread, kHelper, kMateHunter };

  // A helper shares the corrections of its `main_thread`.
  Worker(std::unique_ptr<Evaluator> evaluator, Table& table, Role role,
         Worker* main_thread = nullptr);

  void Clear();

  // A whole search. The root must have a legal move.
  void Run(Job& job, MateHunter* hunter = nullptr,
           const std::function<void()>& on_iteration = {});

  // A search in parts, for the MateHunter.
  void Prepare(Job& job);
  std::optional<Line> Solve(int mate_length);
  // Goes on until it has searched this many nodes since Prepare.
  void DeepenUntil(uint64_t nodes);

  // Best first. Empty if a helper was stopped during depth 1.
  const std::vector<Line>& lines() const { return lines_; }

 private:
  struct RootMove {
    Line line;  // Its score is -kInfinity unless it beat alpha.
    Move move;
    int rank = 0;  // By the tablebase. A line is sought among one rank's moves.
    int expected_score = 0;
    uint64_t nodes = 0;
  };

  // deepening.cc
  void SearchIteration();
  void SearchWithAspiration();
  void AdoptUnfinishedLine();
  Difficulty AssessDifficulty();
  bool IsLastIteration();
  void Poll();
  RootMove* FindOpenRootMove(Move move);
  void RecordRootMove(const Node& node, Move move, int score, uint64_t nodes);

  // alpha_beta.cc. A step that may end the node returns an optional score.
  int SearchRoot(int alpha, int beta, int depth);
  template <NodeKind kKind>
  int Search(Frame& frame, int alpha, int beta, int depth, bool cut,
             Move excluded = kNoMove);
  template <NodeKind kKind>
  std::optional<int> ApplyRules(Node& node);
  template <NodeKind kKind>
  std::optional<int> ProbeTable(Node& node);
  template <NodeKind kKind>
  std::optional<int> ProbeTablebase(Node& node);
  void Evaluate(Node& node);
  void ReviewParentsMove(Node& node);
  std::optional<int> TryForwardPruning(Node& node);
  std::optional<int> TryNullMove(Node& node);
  std::optional<int> TryProbCut(Node& node);
  template <NodeKind kKind>
  std::optional<int> SearchMoves(Node& node, Failures& failures);
  Candidate Consider(const Node& node, Move move) const;
  template <NodeKind kKind>
  std::optional<int> TestSingularity(Node& node, Candidate& candidate);
  template <NodeKind kKind>
  int SearchMove(Node& node, Candidate candidate);
  int ExtensionAfter(const Node& node, const Candidate& candidate) const;
  int SearchReduced(Node& node, Candidate& candidate, bool pv);
  template <NodeKind kKind>
  int Conclude(Node& node, const Failures& failures);
  Key TableKey(const Position& position) const;
  void PrefetchAfter(const Position& position, Move move) const;
  void Store(const Node& node, int score, int depth, Bound bound, Move move);
  void StoreEvaluation(const Node& node);

  template <NodeKind kKind>
  int Quiesce(Frame& frame, int alpha, int beta);
  template <NodeKind kKind>
  void SearchCaptures(Node& node);

  void Play(Frame& frame, Move move);
  void Pass(Frame& frame);
  void TakeBack() { evaluator_->Pop(); }

  Frame& root() { return frames_[Frame::kLookBack]; }

  bool hunting() const { return role_ == kMateHunter; }

  SaltedTable table_;
  const Role role_;
  std::unique_ptr<Evaluator> evaluator_;

  Job* job_ = nullptr;
  std::span<const Key> game_keys_;
  int tablebase_pieces_ = 0;
  uint64_t nodes_ = 0;
  uint64_t reported_nodes_ = 0;
  uint64_t next_poll_ = 0;
  uint64_t end_of_turn_ = 0;  // In nodes, for the hunter.
  // Once set, scores mean nothing and the search only unwinds.
  bool stopped_ = false;
  // Depth 1 must finish, but is overdue: quiescence tries no more captures.
  bool depth_one_overdue_ = false;
  bool stop_when_clock_runs_ = false;
  // While a null move is verified: the ply of its node, which is searched a
  // second time, and the first ply that may pass again.
  int verified_ply_ = -1;
  int first_null_move_ply_ = 0;
  // The root is a known win for one side, where many moves reach the same best
  // score sooner or later. Only plain deepening from scratch finds the soonest,
  // so old scores and extensions are not used.
  bool mopping_up_ = false;

  int root_depth_ = 0;
  int selective_depth_ = 0;
  std::vector<RootMove> root_moves_;
  // The root moves before this already have their line in this iteration.
  int line_index_ = 0;
  // The last line to beat alpha in this iteration, and whether it beat beta
  // too.
  std::optional<Line> unfinished_best_;
  bool unfinished_best_is_bound_ = false;
  std::vector<Line> lines_;
  Move previous_best_ = kNoMove;
  int stable_iterations_ = 0;
  int average_score_ = 0;
  double recent_changes_ = 0;

  std::array<Frame, Frame::kLookBack + kMaxPly + 1 + Frame::kLookAhead> frames_;
  MoveHistory history_;
  CorrectionHistory own_corrections_;
  CorrectionHistory& corrections_;
};

}  // namespace basil
