// Which of a node's moves are not searched at all, and which may be searched
// deeper.

#pragma once

#include <algorithm>
#include <cstdlib>

#include "engine/base/profiled.h"
#include "engine/board/see.h"
#include "engine/search/counters.h"
#include "engine/search/margins.h"
#include "engine/search/move_picker.h"
#include "engine/search/node.h"

namespace basil {

// Whether the hash entry spares a null-window search. A mate that comes within
// the fifty moves needs no depth, and so the mates of an ending build on each
// other far beyond the horizon.
inline bool TableSettles(const Node& node) {
  const TableEntry& entry = node.entry;
  const int clock = node.position().halfmove_clock();
  if (!entry.Settles(node.beta)) return false;
  if (entry.ProvesMate() && IsWin(entry.score) == (entry.score >= node.beta))
    return clock + kMate - std::abs(entry.score) - node.frame.ply <= 100;
  return entry.depth >= node.depth && clock < tuned::table_cutoff_max_clock;
}

// Whether the hash move is known to hold its score by taking a piece.
inline bool HasStrongCapture(const Node& node) {
  const TableEntry& entry = node.entry;
  return entry.bound == kLowerBound && entry.move &&
         kSeeValue[node.position().Victim(entry.move)] >= kSeeValue[kKnight];
}

// Whether a capture or promotion cannot gain `deficit` in the depth left.
inline bool IsFutileNoisy(const Node& node, const Candidate& candidate,
                          int depth, int deficit, bool bad) {
  if (bad && node.depth <= tuned::bad_capture_futility_depth &&
      Counted<"pruning: futile bad capture">(
          BadCaptureFutilityMargin(node, candidate) <= deficit)) {
    return true;
  }
  return depth <= tuned::capture_futility_depth &&
         Counted<"pruning: futile capture">(
             CaptureFutilityMargin(node, candidate, depth) <= deficit) &&
         candidate.move.kind() != Move::kPromotion;
}

// Whether a move is so unlikely to matter that it is not searched at all.
BASIL_PROFILED bool ShouldPrune(const Node& node, const Candidate& candidate,
                                MovePicker& picker) {
  const Position& position = node.position();
  const Move move = candidate.move;
  // Until one move avoids mate, and in pawn endings, any move may be vital.
  if (IsLoss(node.best_score) || !position.non_pawn_pieces(position.turn()))
    return false;
  if (Counted<"pruning: late moves">(IsLate(node, candidate))) {
    picker.in_quiets() ? picker.KeepOnlyChecks() : picker.SkipQuiets();
  }
  const int depth =
      std::max(node.depth - BaseReduction(node, candidate) / kOnePly, 0);
  // In check there is no static evaluation, and so nothing is futile.
  const int deficit = node.alpha - node.frame.static_eval;

  if (!candidate.quiet) {
    if (IsFutileNoisy(node, candidate, depth, deficit, picker.in_bad_noisy()) &&
        !picker.GivesDirectCheck(move)) {
      return true;
    }
    return !picker.in_good_noisy() &&
           Counted<"pruning: SEE of a capture">(
               !SeeAtLeast(position, move, -CaptureSeeMargin(node, candidate)));
  }

  const int hope = FutilityMargin(depth) +
                   candidate.history * tuned::futility_history / 1024;
  if (depth <= tuned::futility_depth &&
      Counted<"pruning: futile quiet move">(hope <= deficit &&
                                            !picker.GivesDirectCheck(move))) {
    picker.KeepOnlyChecks();
    return true;
  }
  return Counted<"pruning: SEE of a quiet move">(
      !node.frame.Yields(move, -tuned::see_quiet_per_ply * depth));
}

// The same for quiescence, which may raise the score to what the move could
// reach.
inline bool ShouldPruneCapture(Node& node, Move move) {
  const Position& position = node.position();
  if (IsLoss(node.best_score)) return false;
  const Move previous = node.frame.before(1).move;
  const bool recapture = previous && move.to() == previous.to();
  if (!recapture && move.kind() != Move::kPromotion &&
      !GivesDirectCheck(position, move)) {
    if (Counted<"quiescence: late move">(node.move_count >=
                                         tuned::quiescence_moves))
      return true;
    const int futility_score =
        node.frame.static_eval + tuned::quiescence_futility;
    if (!position.InCheck() && futility_score <= node.alpha) {
      if (!Counted<"quiescence: futility">(!SeeAtLeast(position, move, 1)))
        return false;
      node.best_score = std::max(node.best_score, futility_score);
      return true;
    }
  }
  return Counted<"quiescence: SEE">(
      !SeeAtLeast(position, move, tuned::quiescence_see));
}

// The hash move has failed high deeply enough to ask whether it stands alone.
inline bool MayBeSingular(const Node& node, Move move) {
  const TableEntry& entry = node.entry;
  return move == entry.move &&
         node.depth >= tuned::singular_depth + node.frame.was_pv &&
         entry.depth >= node.depth - tuned::singular_entry_slack &&
         (entry.bound & kLowerBound) && !IsDecisive(entry.score);
}

// Too shallow for the singular test, but the hash move fails high in a position
// that looks bad, so it is probably the only good one.
inline bool LooksSingular(const Node& node, Move move) {
  return move == node.entry.move && node.depth < tuned::singular_depth &&
         node.cut && node.entry.bound == kLowerBound &&
         node.frame.static_eval + tuned::shallow_extension_margin <= node.alpha;
}

}  // namespace basil
