// How much the search prunes, reduces and rewards, as pure functions.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "engine/search/node.h"
#include "engine/search/parameters.h"

namespace basil {

inline constexpr int kOnePly = 1024;

// In 64ths. Whole numbers keep the search the same on every machine.
inline const std::array<int, kMaxMoves + 1> kLogarithms = [] {
  std::array<int, kMaxMoves + 1> table{};
  for (int i = 1; i <= kMaxMoves; ++i) {
    table[i] = static_cast<int>(std::lround(64 * std::log(i)));
  }
  return table;
}();

// A lead fades as the fifty-move count runs.
inline int DampedEval(int raw_eval, int halfmove_clock) {
  return raw_eval *
         (tuned::fifty_move_horizon - std::min(halfmove_clock, 100)) /
         tuned::fifty_move_horizon;
}

inline int ReverseFutilityMargin(const Node& node) {
  return std::max(
      tuned::rfp_per_ply * node.depth - tuned::rfp_improving * node.improving,
      tuned::rfp_minimum);
}

inline int NullMoveReduction(const Node& node) {
  return (tuned::null_reduction + tuned::null_reduction_per_ply * node.depth) /
             kOnePly +
         std::min((node.estimate - node.beta) / tuned::null_surplus_divisor,
                  tuned::null_surplus_max);
}

inline int ProbCutBeta(const Node& node) {
  return node.beta + tuned::probcut_margin -
         tuned::probcut_improving * node.improving;
}

inline int LateMoveCount(const Node& node) {
  const int count =
      tuned::lmp_base + node.depth * node.depth * tuned::lmp_percent / 100;
  return node.improving ? count : count / 2;
}

inline int FutilityMargin(int depth) {
  return tuned::futility_base + tuned::futility_per_ply * depth;
}

inline int SingularBeta(const Node& node) {
  return node.entry.score -
         node.depth * tuned::singular_sixteenths_per_ply / 16;
}

// The part of the reduction that depends on the move's rank and history.
inline int BaseReduction(const Node& node, const Candidate& candidate) {
  const int log_product =
      kLogarithms[node.depth] * kLogarithms[node.move_count];
  if (candidate.quiet) {
    return tuned::lmr_quiet_base + log_product * tuned::lmr_quiet_slope / 4096 -
           candidate.history * kOnePly / tuned::lmr_quiet_history_per_ply;
  }
  return tuned::lmr_noisy_base + log_product * tuned::lmr_noisy_slope / 4096 -
         candidate.history * kOnePly / tuned::lmr_noisy_history_per_ply;
}

// In whole plies, once the move has been made.
inline int LateMoveReduction(const Node& node, const Candidate& candidate,
                             bool pv) {
  const Frame& child = node.frame.next();
  const Move table_move = node.entry.move;
  const bool noisy_table_move =
      table_move && node.position().IsNoisy(table_move);
  const bool unsure = std::abs(node.correction) > tuned::lmr_unsure_correction;

  int reduction = BaseReduction(node, candidate);
  reduction += tuned::lmr_cut_node * node.cut;
  reduction += tuned::lmr_not_improving * !node.improving;
  reduction += tuned::lmr_noisy_table_move * noisy_table_move;
  reduction += tuned::lmr_child_cutoffs *
               (child.cutoffs >= tuned::lmr_child_cutoff_count);
  reduction -= tuned::lmr_pv * pv;
  reduction -= tuned::lmr_former_pv * node.was_pv;
  reduction -= tuned::lmr_check * child.position.InCheck();
  reduction -= tuned::lmr_killer * (candidate.move == node.frame.killer);
  reduction -= tuned::lmr_unsure_eval * unsure;
  return reduction / kOnePly;
}

// A reduced search that beat the best by far earns an extra ply, and one that
// barely did loses one.
inline int ResearchDepthChange(const Node& node, int score) {
  const int gain = score - node.best_score;
  if (gain > tuned::deeper_base + tuned::deeper_per_ply * node.depth) return 1;
  return gain < tuned::shallower_margin ? -1 : 0;
}

inline int HistoryBonus(int depth) {
  return std::min(tuned::bonus_per_ply * depth - tuned::bonus_offset,
                  tuned::bonus_max);
}

inline int HistoryMalus(int depth) {
  return -std::min(tuned::malus_per_ply * depth - tuned::malus_offset,
                   tuned::malus_max);
}

}  // namespace basil
