// Principal variation search and quiescence. The whole recursion is in this
// file so that its steps inline. Start reading at Worker::Search.

#include <algorithm>
#include <cstdlib>

#include "engine/board/see.h"
#include "engine/search/counters.h"
#include "engine/search/history_updates.h"
#include "engine/search/margins.h"
#include "engine/search/repetition.h"
#include "engine/search/selectivity.h"
#include "engine/search/worker.h"
#include "eval/endgame/known_endings.h"

namespace basil {
namespace {

// A probe is worth this much more depth in the hash table: enough to spare the
// next few, but not to hold a slot for the rest of the game.
constexpr int kTablebaseDepth = 6;

constexpr bool IsPv(NodeKind kind) { return kind != kNullWindowNode; }

// A static guess that passed beta is only worth part of its surplus.
int TowardBeta(int score, int beta) {
  return IsDecisive(score) || IsDecisive(beta) ? score : (score + beta) / 2;
}

bool IsImproving(const Frame& frame) {
  for (const int plies : {2, 4}) {
    const int earlier = frame.before(plies).static_eval;
    if (earlier != kNoScore) return frame.static_eval > earlier;
  }
  return true;
}

// Returns whether the move refutes the opponent's last.
template <NodeKind kKind>
bool RecordScore(Node& node, Move move, int score) {
  node.best_score = std::max(node.best_score, score);
  if (score <= node.alpha) return false;
  node.best_move = move;
  if (IsPv(kKind)) node.frame.SetPv(move);
  if (score >= node.beta) return true;
  node.alpha = score;
  // With one good move in hand, the rest are less likely to be better.
  if (kKind == kPvNode &&
      Counted<"reduction: alpha raised">(
          node.depth > 2 && node.depth <= tuned::alpha_raise_depth &&
          !IsDecisive(score))) {
    --node.depth;
  }
  return false;
}

}  // namespace

template <NodeKind kKind>
int Worker::Search(Frame& frame, int alpha, int beta, int depth, bool cut,
                   Move excluded) {
  if (depth <= 0) return Quiesce<kKind>(frame, alpha, beta);
  Node node = {frame, alpha, beta, std::min(depth, kMaxDepth), cut, excluded};
  CountNode(node.depth);

  if (const auto score = ApplyRules<kKind>(node)) return *score;
  if (const auto score = ProbeTable<kKind>(node)) return *score;
  if (const auto score = ProbeTablebase<kKind>(node)) return *score;
  Evaluate(node);
  // Many nodes are pruned before they have a score, and will be visited again.
  if (node.raw_eval != node.entry.raw_eval) StoreEvaluation(node);
  ReviewParentsMove(node);
  frame.next().killer = kNoMove;
  frame.next(2).cutoffs = 0;

  if (!IsPv(kKind)) {
    if (const auto score = TryForwardPruning(node)) return *score;
  }
  // With no hash move the ordering is poor; a cheaper search will find one.
  if ((IsPv(kKind) || cut) && !excluded && node.depth >= tuned::iir_depth &&
      Counted<"reduction: no hash move">(!node.entry.move)) {
    --node.depth;
  }

  Failures failures;
  if (const auto score = SearchMoves<kKind>(node, failures)) return *score;
  return Conclude<kKind>(node, failures);
}

int Worker::SearchRoot(int alpha, int beta, int depth) {
  for (RootMove& open : std::span(root_moves_).subspan(line_index_)) {
    open.line.score = -kInfinity;
  }
  return Search<kRootNode>(root(), alpha, beta, depth, false);
}

template <NodeKind kKind>
BASIL_PROFILED std::optional<int> Worker::ApplyRules(Node& node) {
  Frame& frame = node.frame;
  if (IsPv(kKind)) {
    frame.pv.clear();
    selective_depth_ = std::max(selective_depth_, frame.ply);
  }
  if (kKind == kRootNode) return std::nullopt;
  if (stopped_ || frame.ply >= kMaxPly || IsDrawByRule(frame, game_keys_)) {
    return kDrawScore;
  }
  if (node.alpha < kDrawScore &&
      Counted<"cutoff: upcoming repetition">(CanRepeat(frame)))
    node.alpha = kDrawScore;
  // No line from here can beat a shorter mate that is already known.
  node.alpha = std::max(node.alpha, MatedIn(frame.ply));
  node.beta = std::min(node.beta, MateIn(frame.ply + 1));
  if (Counted<"cutoff: mate distance or draw">(node.alpha >= node.beta))
    return node.alpha;
  return std::nullopt;
}

template <NodeKind kKind>
BASIL_PROFILED std::optional<int> Worker::ProbeTable(Node& node) {
  if (node.excluded) return std::nullopt;
  // Done first, so that both waits for memory pass at once.
  if (!node.position().InCheck()) {
    node.frame.correction_slots = corrections_.Locate(node.frame);
  }
  TableEntry& entry = node.entry;
  entry = table_.Probe(TableKey(node.position()), node.frame.ply);
  if (mopping_up_ && entry.stale && !IsDecisive(entry.score)) entry = {};
  node.frame.was_pv = IsPv(kKind) || entry.was_pv;
  if (kKind == kRootNode && root_depth_ > 1) {
    entry.move = root_moves_[line_index_].move;
  }
  // PV nodes search on, to keep their lines whole.
  if (IsPv(kKind) || !Counted<"cutoff: hash table">(TableSettles(node)))
    return std::nullopt;
  if (node.depth > 0 && entry.score >= node.beta) {
    LearnFromTableCutoff(history_, node);
  }
  return entry.score;
}

template <NodeKind kKind>
inline std::optional<int> Worker::ProbeTablebase(Node& node) {
  if (kKind == kRootNode ||
      Count(node.position().occupied()) > tablebase_pieces_ || node.excluded) {
    return std::nullopt;
  }
  const std::optional<int> score =
      job_->tablebase.Probe(node.position(), node.frame.ply);
  if (!score) return std::nullopt;
  // A win or loss is only a bound, since the search may yet find the mate.
  if (IsWin(*score) && *score < node.beta) {
    node.best_score = *score;
    node.alpha = std::max(node.alpha, *score);
    return std::nullopt;
  }
  if (IsLoss(*score) && *score > node.alpha) {
    node.ceiling = *score;
    return std::nullopt;
  }
  const Bound bound = IsWin(*score)    ? kLowerBound
                      : IsLoss(*score) ? kUpperBound
                                       : kExactBound;
  Store(node, *score, std::min(node.depth + kTablebaseDepth, kMaxDepth), bound,
        kNoMove);
  return score;
}

BASIL_PROFILED void Worker::Evaluate(Node& node) {
  Frame& frame = node.frame;
  const Position& position = frame.position;
  if (position.InCheck()) {
    frame.static_eval = kNoScore;
    frame.correction = 0;
    return;
  }
  if (!node.excluded) {
    node.raw_eval = node.entry.raw_eval != kNoScore
                        ? node.entry.raw_eval
                        : evaluator_->Evaluate(position);
    node.known_draw =
        node.raw_eval == kDrawScore && KnownEndingScore(position) == 0;
    frame.static_eval = node.raw_eval;
    frame.correction = 0;
    // A known draw is exact, and adjusting a known win would drown the small
    // steps that lead to mate.
    if (!node.known_draw && std::abs(node.raw_eval) < kKnownWin) {
      frame.correction = CorrectionHistory::Correction(frame.correction_slots);
      frame.static_eval = DampedEval(node.raw_eval + frame.correction,
                                     position.halfmove_clock());
    }
  }
  node.improving = IsImproving(frame);
  // Bounds go round the repetitions of a known draw, and would blur its score.
  const bool refined = node.entry.Settles(frame.static_eval) &&
                       !IsDecisive(node.entry.score) && !node.known_draw;
  node.estimate = refined ? node.entry.score : frame.static_eval;
}

// The evaluation now shows what the parent's move did: that informs its
// history, and may prove its reduction too bold or too timid.
inline void Worker::ReviewParentsMove(Node& node) {
  const Frame& parent = node.frame.before(1);
  if (node.excluded || node.frame.ply == verified_ply_ ||
      node.frame.static_eval == kNoScore || parent.static_eval == kNoScore) {
    return;
  }
  const int parents_gain = -node.frame.static_eval - parent.static_eval;
  if (parent.quiet) {
    history_.RewardInGeneral(
        parent, parent.move,
        std::clamp(
            tuned::eval_swing_gain * (parents_gain + tuned::eval_swing_tempo),
            -tuned::eval_swing_max, tuned::eval_swing_max));
  }
  if (parent.reduction >= tuned::hindsight_extend_reduction &&
      Counted<"extension: hindsight">(parents_gain > 0)) {
    ++node.depth;
  } else if (parent.reduction >= tuned::hindsight_reduce_reduction &&
             node.depth >= 2 &&
             Counted<"reduction: hindsight">(-parents_gain >
                                             tuned::hindsight_reduce_margin)) {
    --node.depth;
  }
}

inline std::optional<int> Worker::TryForwardPruning(Node& node) {
  if (node.excluded || IsDecisive(node.beta)) return std::nullopt;
  // A slightly shallower search has already beaten beta by far.
  const TableEntry& entry = node.entry;
  const int far_beta = node.beta + tuned::probcut_table_margin;
  if ((entry.bound & kLowerBound) &&
      Counted<"cutoff: ProbCut from the table">(
          entry.score >= far_beta &&
          entry.depth >= node.depth - tuned::probcut_reduction &&
          entry.depth > 0 && !IsDecisive(entry.score))) {
    return far_beta;
  }
  if (node.position().InCheck()) return std::nullopt;
  // Without pawns, a drawn ending may still hold a mate in the corner.
  if (node.known_draw &&
      Counted<"cutoff: known draw">(node.position().pieces(kPawn) != 0))
    return kDrawScore;
  // Reverse futility: so far ahead that the opponent cannot catch up in time.
  if (!node.frame.was_pv &&
      node.depth <= (hunting() ? tuned::hunt_rfp_depth : tuned::rfp_depth) &&
      Counted<"cutoff: reverse futility">(
          node.estimate - ReverseFutilityMargin(node) >= node.beta)) {
    return TowardBeta(node.estimate, node.beta);
  }
  if (hunting()) return TryProbCut(node);
  // Razoring: so far behind that only a capture could help.
  if (node.depth <= tuned::razor_depth && node.alpha < kKnownWin &&
      node.estimate + tuned::razor_per_ply * node.depth <= node.alpha) {
    const int score =
        Quiesce<kNullWindowNode>(node.frame, node.alpha, node.beta);
    if (Counted<"cutoff: razoring">(score <= node.alpha)) return score;
  }
  if (const auto score = TryNullMove(node)) return score;
  node.improving |=
      node.frame.static_eval >= node.beta + tuned::improving_over_beta;
  return TryProbCut(node);
}

// If passing holds beta, a real move will too, except in zugzwang. That is
// likely for a side with no pieces or with few moves.
inline std::optional<int> Worker::TryNullMove(Node& node) {
  Frame& frame = node.frame;
  const int beta = node.beta;
  if (!node.cut || node.depth < tuned::null_depth || node.estimate < beta ||
      !frame.before(1).move || frame.ply < first_null_move_ply_ ||
      !frame.position.non_pawn_pieces(frame.position.turn()) ||
      HasStrongCapture(node)) {
    return std::nullopt;
  }
  table_.Prefetch(TableKey(frame.position) ^ kZobrist.black_to_move);
  if (CountLegalMoves(frame.position) < tuned::null_least_moves) {
    return std::nullopt;
  }
  const int depth = node.depth - NullMoveReduction(node);
  Pass(frame);
  int score =
      -Search<kNullWindowNode>(frame.next(), -beta, 1 - beta, depth, false);
  if (!Counted<"cutoff: null move">(score >= beta)) return std::nullopt;
  if (IsWin(score)) score = beta;
  if (node.depth < tuned::null_verify_depth || verified_ply_ >= 0) {
    return score;
  }

  // Much is at stake, so rule zugzwang out with a search that may not pass.
  verified_ply_ = frame.ply;
  first_null_move_ply_ = frame.ply + std::max(3 * depth / 4, 1);
  const int verified =
      Search<kNullWindowNode>(frame, beta - 1, beta, depth, false);
  verified_ply_ = -1;
  first_null_move_ply_ = 0;
  return Counted<"cutoff: null move verified">(verified >= beta)
             ? std::optional(score)
             : std::nullopt;
}

// A capture that beats beta by far in a shallow search will beat it in a deep
// one.
inline std::optional<int> Worker::TryProbCut(Node& node) {
  Frame& frame = node.frame;
  const int beta = ProbCutBeta(node);
  if (node.depth < tuned::probcut_depth || stopped_ ||
      (node.entry.bound != kNoBound && node.entry.score < beta)) {
    return std::nullopt;
  }
  const int depth = node.depth - tuned::probcut_reduction;
  MovePicker picker(frame, history_, node.entry.move, MovePicker::kNoisyOnly);
  while (const Move move = picker.Next()) {
    if (!SeeAtLeast(frame.position, move, beta - frame.static_eval)) continue;
    PrefetchAfter(frame.position, move);
    Play(frame, move);
    frame.move_count = frame.history = 0;
    int score = -Quiesce<kNullWindowNode>(frame.next(), -beta, 1 - beta);
    if (score >= beta) {
      score = -Search<kNullWindowNode>(frame.next(), -beta, 1 - beta, depth,
                                       !node.cut);
    }
    TakeBack();
    if (stopped_) return kDrawScore;
    if (Counted<"cutoff: ProbCut">(score >= beta)) {
      Store(node, score, depth + 1, kLowerBound, move);
      return IsDecisive(score) ? score : score - (beta - node.beta);
    }
  }
  return std::nullopt;
}

template <NodeKind kKind>
inline std::optional<int> Worker::SearchMoves(Node& node, Failures& failures) {
  Frame& frame = node.frame;
  if (!node.excluded) frame.threats = frame.position.Threats();
  MovePicker picker(frame, history_, node.entry.move, MovePicker::kAllMoves);
  while (const Move move = picker.Next()) {
    if (move == node.excluded) continue;
    if (kKind == kRootNode && !FindOpenRootMove(move)) continue;
    ++node.move_count;
    PrefetchAfter(frame.position, move);

    Candidate candidate = Consider(node, move);
    if (kKind != kRootNode) {
      if (ShouldPrune(node, candidate, picker)) continue;
      if (const auto score = TestSingularity<kKind>(node, candidate))
        return score;
      // A search of this node that prunes or extends may have met the limit.
      if (stopped_) return kDrawScore;
    }

    const uint64_t nodes_before = nodes_;
    const int score = SearchMove<kKind>(node, candidate);
    if (stopped_) return kDrawScore;
    if (kKind == kRootNode) {
      RecordRootMove(node, move, score, nodes_ - nodes_before);
    }
    if (RecordScore<kKind>(node, move, score)) break;
    if (move != node.best_move) failures.Add(candidate);
  }
  return std::nullopt;
}

inline Candidate Worker::Consider(const Node& node, Move move) const {
  const bool quiet = !node.position().IsNoisy(move);
  return {.move = move,
          .quiet = quiet,
          .history = quiet
                         ? MoveHistory::QuietScorer(history_, node.frame)(move)
                         : history_.Noisy(node.position(), move),
          .depth = node.depth - 1};
}

// Extends the hash move if every other move falls well short of it.
template <NodeKind kKind>
inline std::optional<int> Worker::TestSingularity(Node& node,
                                                  Candidate& candidate) {
  if (mopping_up_ || node.frame.ply >= 2 * root_depth_) return std::nullopt;
  if (!MayBeSingular(node, candidate.move)) {
    candidate.depth += Counted<"extension: shallow singular">(
        LooksSingular(node, candidate.move));
    return std::nullopt;
  }
  const int beta = SingularBeta(node, IsPv(kKind));
  const int rest =
      Search<kNullWindowNode>(node.frame, beta - 1, beta, (node.depth - 1) / 2,
                              node.cut, candidate.move);
  if (Counted<"extension: singular">(rest < beta)) {
    candidate.depth +=
        SingularExtension(node, candidate, beta - rest, IsPv(kKind));
  } else if (!IsPv(kKind) && Counted<"cutoff: multi-cut">(rest >= node.beta &&
                                                          !IsDecisive(rest))) {
    return rest;  // Multi-cut: a second move beats beta too.
  } else if (Counted<"reduction: not singular">(node.entry.score >= node.beta ||
                                                node.cut)) {
    candidate.depth -= IsPv(kKind) ? 1 : 2;
  }
  return std::nullopt;
}

// The extensions that depend on the position which the move has led to.
inline int Worker::ExtensionAfter(const Node& node,
                                  const Candidate& candidate) const {
  const Position& after = node.frame.next().position;
  // Mates are made of forced replies.
  if (hunting() && after.InCheck() && node.frame.ply < 2 * root_depth_ &&
      Counted<"extension: forced reply">(CountLegalMoves(after) == 1)) {
    return 1;
  }
  // A pawn ending is cheap to search, and one tempo decides it.
  if (!candidate.quiet && !mopping_up_ &&
      Counted<"extension: into a pawn ending">(
          after.IsPawnEnding() && !node.position().IsPawnEnding())) {
    return 2;
  }
  return 0;
}

// Later moves need only be shown no better than the best, which a null window
// and less depth do cheaply. One that surprises is searched again in full.
template <NodeKind kKind>
inline int Worker::SearchMove(Node& node, Candidate candidate) {
  Frame& child = node.frame.next();
  const bool first = node.move_count == 1;
  Play(node.frame, candidate.move);
  node.frame.move_count = node.move_count;
  if (candidate.depth < node.depth)
    candidate.depth += ExtensionAfter(node, candidate);
  node.frame.history = candidate.quiet ? candidate.history : 0;
  int score = 0;
  if (node.depth >= tuned::lmr_depth &&
      node.move_count > (kKind == kRootNode ? 2 : 1)) {
    score = SearchReduced(node, candidate, IsPv(kKind));
  } else if (!IsPv(kKind) || !first) {
    score = -Search<kNullWindowNode>(child, -node.alpha - 1, -node.alpha,
                                     candidate.depth, !node.cut);
  }
  if (IsPv(kKind) && (first || score > node.alpha)) {
    // Quiescence would lose a mate that the table holds beyond the horizon.
    if (candidate.depth < 1 && Counted<"extension: known mate">(
                                   node.entry.HoldsMate() || IsMate(score)))
      candidate.depth = 1;
    score = -Search<kPvNode>(child, -node.beta, -node.alpha, candidate.depth,
                             false);
  }
  TakeBack();
  return score;
}

inline int Worker::SearchReduced(Node& node, Candidate& candidate, bool pv) {
  Frame& frame = node.frame;
  const int alpha = node.alpha;
  const bool may_extend = frame.ply < 2 * root_depth_ && !mopping_up_;
  const int depth =
      std::clamp(candidate.depth - LateMoveReduction(node, candidate, pv), 1,
                 candidate.depth + may_extend);
  frame.reduction = candidate.depth - depth;
  Counted<"reduction: late move">(frame.reduction > 0);
  Counted<"extension: promising late move">(frame.reduction < 0);
  int score =
      -Search<kNullWindowNode>(frame.next(), -alpha - 1, -alpha, depth, true);
  frame.reduction = 0;
  if (score <= alpha || depth >= candidate.depth) return score;

  candidate.depth += ResearchDepthChange(node, score);
  if (Counted<"search again after a reduction">(candidate.depth > depth)) {
    score = -Search<kNullWindowNode>(frame.next(), -alpha - 1, -alpha,
                                     candidate.depth, !node.cut);
  }
  if (candidate.quiet && !stopped_) {
    history_.RewardAsContinuation(frame, candidate.move,
                                  score > alpha
                                      ? HistoryBonus(candidate.depth)
                                      : HistoryMalus(candidate.depth));
  }
  return score;
}

template <NodeKind kKind>
BASIL_PROFILED int Worker::Conclude(Node& node, const Failures& failures) {
  Frame& frame = node.frame;
  const bool in_check = frame.position.InCheck();
  if (node.move_count == 0) {
    if (node.excluded) return node.alpha;
    return in_check ? MatedIn(frame.ply) : kDrawScore;
  }

  int score = std::min(node.best_score, node.ceiling);
  // The shallower a fail-high, the less its surplus can be trusted.
  if (kKind != kRootNode && score > node.beta && !IsDecisive(score) &&
      !IsDecisive(node.beta)) {
    score = (score * node.depth + node.beta) / (node.depth + 1);
  }
  const Bound bound = score >= node.beta ? kLowerBound
                      : node.best_move   ? kExactBound
                                         : kUpperBound;
  frame.cutoffs += bound == kLowerBound;
  if (node.best_move) {
    LearnFromBestMove(history_, node, failures);
  } else if (!node.excluded) {
    LearnFromFailLow(history_, node);
  }
  // Without its best moves, the score is not the position's.
  const bool some_root_moves = line_index_ > 0 ||
                               !job_->limits.search_moves.empty() ||
                               job_->tablebase.ranks_root();
  if (node.excluded || (kKind == kRootNode && some_root_moves)) return score;

  Store(node, score, node.depth, bound, node.best_move);
  // The evaluation is not to blame for missing a capture, and a bound on the
  // wrong side of it shows no error.
  if (!in_check &&
      !(node.best_move && frame.position.IsNoisy(node.best_move)) &&
      (bound & (score > frame.static_eval ? kLowerBound : kUpperBound))) {
    CorrectionHistory::Learn(frame.correction_slots, score - frame.static_eval,
                             node.depth);
  }
  return score;
}

// Plays out the captures, so that no position is judged in mid-exchange.
template <NodeKind kKind>
int Worker::Quiesce(Frame& frame, int alpha, int beta) {
  Node node = {frame, alpha, beta, 0};
  CountNode(0);
  if (const auto score = ApplyRules<kKind>(node)) return *score;
  if (const auto score = ProbeTable<kKind>(node)) return *score;
  Evaluate(node);

  // Out of check, the mover may decline every capture.
  node.best_score =
      frame.position.InCheck() ? MatedIn(frame.ply) : node.estimate;
  if (node.best_score < node.beta &&
      (!depth_one_overdue_ || frame.position.InCheck())) {
    node.alpha = std::max(node.alpha, node.best_score);
    SearchCaptures<kKind>(node);
    if (stopped_) return kDrawScore;
  }

  const bool cutoff = node.best_score >= node.beta;
  const int score =
      cutoff ? TowardBeta(node.best_score, node.beta) : node.best_score;
  if (node.move_count > 0 || !cutoff) {
    Store(node, score, 0, cutoff ? kLowerBound : kUpperBound, node.best_move);
  } else if (node.entry.raw_eval == kNoScore) {
    // Standing pat shows nothing beyond the evaluation.
    StoreEvaluation(node);
  }
  return score;
}

template <NodeKind kKind>
inline void Worker::SearchCaptures(Node& node) {
  Frame& frame = node.frame;
  const bool in_check = frame.position.InCheck();
  if (in_check) frame.threats = frame.position.Threats();
  MovePicker picker(frame, history_, node.entry.move,
                    in_check ? MovePicker::kAllMoves : MovePicker::kNoisyOnly);
  while (const Move move = picker.Next()) {
    PrefetchAfter(frame.position, move);
    if (ShouldPruneCapture(node, move)) continue;
    ++node.move_count;
    Play(frame, move);
    const int score = -Quiesce<kKind>(frame.next(), -node.beta, -node.alpha);
    TakeBack();
    if (stopped_ || RecordScore<kKind>(node, move, score)) return;
    // One escape from check is enough to show that it is not mate.
    if (!IsLoss(score)) picker.SkipQuiets();
  }
}

// A score from a low fifty-move count would hide that a line is getting
// nowhere. A known win gets somewhere, and needs all its transpositions.
inline Key Worker::TableKey(const Position& position) const {
  return position.key() ^
         (mopping_up_ ? 0 : ClockSalt(position.halfmove_clock()));
}

inline void Worker::PrefetchAfter(const Position& position, Move move) const {
  Key key = position.LikelyKeyAfter(move);
  if (const Key salt = ClockSalt(position.halfmove_clock() + 1);
      salt && !mopping_up_ && !position.IsNoisy(move) &&
      TypeOf(position.at(move.from())) != kPawn) {
    key ^= salt;
  }
  table_.Prefetch(key);
}

inline void Worker::Store(const Node& node, int score, int depth, Bound bound,
                          Move move) {
  table_.Store(TableKey(node.position()), node.frame.ply,
               {move, score, node.raw_eval, depth, bound, node.frame.was_pv});
}

inline void Worker::StoreEvaluation(const Node& node) {
  Store(node, kNoScore, 0, kNoBound, kNoMove);
}

BASIL_PROFILED void Worker::Play(Frame& frame, Move move) {
  frame.move = move;
  frame.moved = frame.position.at(move.from());
  frame.quiet = !frame.position.IsNoisy(move);
  frame.continuation = history_.Continuation(frame);

  Frame& child = frame.next();
  child.position = frame.position;
  child.plies_since_pass = frame.plies_since_pass + 1;
  child.position.Play(move);
  evaluator_->Push();
  if (++nodes_ >= next_poll_) Poll();
}

inline void Worker::Pass(Frame& frame) {
  frame.move = kNoMove;
  frame.moved = kNoPiece;
  frame.quiet = false;
  frame.move_count = frame.history = 0;
  frame.continuation = history_.AfterPass();

  Frame& child = frame.next();
  child.position = frame.position;
  child.position.Pass();
  child.plies_since_pass = 0;
}

}  // namespace basil
