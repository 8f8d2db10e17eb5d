// What the outcome of a node teaches the move history.

#pragma once

#include "engine/board/movegen.h"
#include "engine/search/history.h"
#include "engine/search/margins.h"
#include "engine/search/node.h"

namespace basil {

inline void LearnFromTableCutoff(MoveHistory& history, Node& node) {
  Frame& frame = node.frame;
  const Move move = node.entry.move;
  if (!move || frame.before(1).move_count > 3 || frame.position.IsNoisy(move) ||
      !IsLegal(frame.position, move)) {
    return;
  }
  frame.threats = frame.position.Threats();
  history.RewardQuiet(
      frame, move,
      HistoryBonus(node.depth) * tuned::table_cutoff_bonus_percent / 100);
}

inline void LearnFromBestMove(MoveHistory& history, Node& node,
                              const Failures& failures) {
  Frame& frame = node.frame;
  // A success that the evaluation did not foresee teaches more.
  const int depth = node.depth + (frame.static_eval <= node.alpha);
  const int bonus = HistoryBonus(depth);
  const int malus = HistoryMalus(depth);
  if (frame.position.IsNoisy(node.best_move)) {
    history.RewardNoisy(frame.position, node.best_move, bonus);
  } else {
    frame.killer = node.best_move;
    history.RewardQuiet(frame, node.best_move, bonus);
    for (int i = 0; i < failures.quiet.size(); ++i) {
      history.RewardQuiet(frame, failures.quiet[i], FadedMalus(malus, i));
    }
  }
  for (const Move move : failures.noisy) {
    history.RewardNoisy(frame.position, move, malus);
  }
  // The parent's first choice has been refuted.
  const Frame& parent = frame.before(1);
  if (parent.quiet && parent.move_count == 1 && !node.excluded &&
      node.best_score >= node.beta) {
    history.RewardAsContinuation(
        parent, parent.move, malus * tuned::refuted_move_malus_percent / 100);
  }
}

inline void LearnFromFailLow(MoveHistory& history, const Node& node) {
  const Frame& parent = node.frame.before(1);
  if (!parent.quiet) return;
  if (const int bonus = FailLowBonus(node))
    history.RewardQuiet(parent, parent.move, bonus);
}

}  // namespace basil
