// How much the search prunes, reduces and rewards, as pure functions.

#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/board/see.h"
#include "engine/search/counters.h"
#include "engine/search/node.h"
#include "engine/search/parameters.h"

namespace basil {

inline constexpr int kOnePly = 1024;

// Natural logarithms, in 64ths. Whole numbers keep the search the same on every
// machine.
inline constexpr std::array<int, kMaxMoves + 1> kLogarithms = [] {
  constexpr double kHalfStep = 1.0078430972064479;  // exp(1 / 128)
  std::array<int, kMaxMoves + 1> table{};
  double rounds_up = kHalfStep;
  for (int i = 1, logarithm = 0; i <= kMaxMoves; table[i++] = logarithm) {
    for (; i >= rounds_up; ++logarithm) rounds_up *= kHalfStep * kHalfStep;
  }
  return table;
}();

// A lead fades as the fifty-move count runs, at first slowly and then to
// nothing.
inline int DampedEval(int raw_eval, int halfmove_clock) {
  const int clock = std::min(halfmove_clock, 100);
  const int damped = raw_eval * (tuned::fifty_move_horizon - clock) /
                     tuned::fifty_move_horizon;
  if (clock <= tuned::fifty_move_patience) return damped;
  return damped * (100 - clock) / (100 - tuned::fifty_move_patience);
}

// It grows ever faster with depth. It is wider where the evaluation has needed
// much correction, or where the opponent's move has a good history.
inline int ReverseFutilityMargin(const Node& node) {
  const Frame& frame = node.frame;
  const Frame& parent = frame.before(1);
  const bool opponent_worsening = frame.static_eval + parent.static_eval > 0 &&
                                  parent.static_eval != kNoScore;
  const int for_depth = tuned::rfp_per_ply * node.depth * (node.depth + 7) / 11;
  return std::max(
      for_depth - tuned::rfp_improving * node.improving -
          tuned::rfp_opponent_worsening * opponent_worsening +
          tuned::rfp_correction_percent * std::abs(frame.correction) / 100 +
          tuned::rfp_history_per_ply * parent.history / 8192,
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

// A quiet move with a good history counts as earlier than it is.
inline bool IsLate(const Node& node, const Candidate& candidate) {
  const int history = candidate.quiet ? candidate.history : 0;
  return node.move_count >= LateMoveCount(node) + history * (node.depth + 1) *
                                                      tuned::lmp_history /
                                                      (1 << 18);
}

inline int FutilityMargin(int depth) {
  return tuned::futility_base + tuned::futility_per_ply * depth;
}

inline int CaptureFutilityMargin(const Node& node, const Candidate& candidate,
                                 int depth) {
  return tuned::capture_futility_base +
         tuned::capture_futility_per_ply * depth +
         kSeeValue[node.position().Victim(candidate.move)] +
         candidate.history / 32;
}

// For a capture that loses material, and so has no victim to count on.
inline int BadCaptureFutilityMargin(const Node& node,
                                    const Candidate& candidate) {
  return tuned::bad_capture_futility_base +
         tuned::bad_capture_futility_per_ply * node.depth +
         candidate.history / 128;
}

// What a capture may lose in an exchange, and still be searched.
inline int CaptureSeeMargin(const Node& node, const Candidate& candidate) {
  return std::max(tuned::see_noisy_per_ply * node.depth +
                      candidate.history * tuned::see_noisy_history / 1024,
                  0);
}

inline int SingularBeta(const Node& node, bool pv) {
  const int sixteenths =
      tuned::singular_sixteenths_per_ply +
      tuned::singular_former_pv_sixteenths * (node.frame.was_pv && !pv);
  return node.entry.score - node.depth * sixteenths / 16;
}

// `gap` is how far the other moves fell short of the singular beta.
inline int SingularExtension(const Node& node, const Candidate& candidate,
                             int gap, bool pv) {
  gap += std::abs(node.frame.correction) * tuned::extension_correction_percent /
         100;
  if (pv) gap -= tuned::pv_extension_margin;
  // With a clear lead, scores swing by pawns at each tempo. Most singular moves
  // would then get several plies, and the extensions would feed each other.
  gap -= std::max(std::abs(node.entry.score) - tuned::extension_lead, 0) *
         tuned::extension_lead_percent / 100;
  return 1 +
         Counted<"extension: double">(gap > tuned::double_extension_margin) +
         Counted<"extension: triple">(gap > tuned::triple_extension_margin &&
                                      candidate.quiet);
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
  const bool unsure =
      std::abs(node.frame.correction) > tuned::lmr_unsure_correction;

  int reduction = BaseReduction(node, candidate);
  // The order of the last moves says little, so they are reduced less.
  reduction += tuned::lmr_offset - tuned::lmr_per_move * node.move_count;
  reduction += tuned::lmr_cut_node * node.cut;
  reduction += tuned::lmr_not_improving * !node.improving;
  reduction += tuned::lmr_noisy_table_move * noisy_table_move;
  reduction += tuned::lmr_child_cutoffs *
               (child.cutoffs >= tuned::lmr_child_cutoff_count);
  reduction -= tuned::lmr_pv * pv;
  if (node.frame.was_pv) {
    const TableEntry& entry = node.entry;
    reduction -= tuned::lmr_former_pv;
    reduction -= tuned::lmr_deep_entry * (entry.depth >= node.depth);
    reduction += tuned::lmr_failed_entry * (entry.score <= node.alpha);
  }
  reduction -= tuned::lmr_check * child.position.InCheck();
  reduction -= tuned::lmr_killer * (candidate.move == node.frame.killer);
  reduction -= tuned::lmr_unsure_eval * unsure;
  if (candidate.quiet && !node.position().InCheck()) {
    reduction += tuned::lmr_per_centipawn_short *
                 std::clamp(node.alpha - node.estimate, -60, 100);
  }
  if (!pv && !node.cut) {
    reduction +=
        reduction * tuned::lmr_all_node_percent / (100 * (node.depth + 1));
  }
  return reduction / kOnePly;
}

// A reduced search that beat the best by far earns an extra ply, and one that
// barely did loses one.
inline int ResearchDepthChange(const Node& node, int score) {
  const int gain = score - node.best_score;
  if (Counted<"extension: deeper second search">(
          gain > tuned::deeper_base + tuned::deeper_per_ply * node.depth))
    return 1;
  return Counted<"reduction: shallower second search">(gain <
                                                       tuned::shallower_margin)
             ? -1
             : 0;
}

inline int HistoryBonus(int depth) {
  return std::min(tuned::bonus_per_ply * depth - tuned::bonus_offset,
                  tuned::bonus_max);
}

inline int HistoryMalus(int depth) {
  return -std::min(tuned::malus_per_ply * depth - tuned::malus_offset,
                   tuned::malus_max);
}

// For a quiet move that failed after `earlier` others. The later it came, the
// less the ordering was at fault.
inline int FadedMalus(int malus, int earlier) {
  return malus * (tuned::malus_fade_moves + 1) /
         (tuned::malus_fade_moves + earlier);
}

// For the parent's quiet move, when this node has found no answer to it. The
// less that was expected, the more there is to learn.
inline int FailLowBonus(const Node& node) {
  const Frame& frame = node.frame;
  const Frame& parent = frame.before(1);
  const int surprising = node.best_score + tuned::fail_low_surprise_margin;
  const int surprises =
      (frame.static_eval != kNoScore && surprising <= frame.static_eval) +
      (parent.static_eval != kNoScore && surprising <= -parent.static_eval);
  const int percent =
      tuned::fail_low_bonus_percent * node.cut +
      tuned::fail_low_late_move_percent * (parent.move_count > 8) +
      tuned::fail_low_surprise_percent * surprises;
  return HistoryBonus(node.depth) * percent / 100;
}

}  // namespace basil
