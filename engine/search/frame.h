// The state of one ply of the line being searched. Frames lie in an array, with
// blank ones before the root, so that a node can look a few plies either way.

#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>

#include "engine/base/fixed_vector.h"
#include "engine/board/position.h"
#include "engine/board/see.h"
#include "engine/search/score.h"

namespace basil {

// History scores by moving piece and target square.
using PieceToScores = std::array<std::array<int16_t, 64>, kPieceCount>;

// A position's entry in each table of CorrectionHistory.
inline constexpr int kCorrectionFeatures = 6;
using CorrectionSlots = std::array<std::atomic<int16_t>*, kCorrectionFeatures>;

using Variation = FixedVector<Move, kMaxPly + 1>;

struct alignas(64) Frame {
  static constexpr int kLookBack = 6;
  static constexpr int kLookAhead = 2;

  const Frame& before(int plies) const { return *(this - plies); }
  Frame& next(int plies = 1) { return *(this + plies); }

  void SetPv(Move best) {
    const Variation& rest = next().pv;
    pv.resize(rest.size() + 1);
    pv[0] = best;
    std::ranges::copy(rest, pv.begin() + 1);
  }

  // SeeAtLeast, but at once where `threats` shows that nothing can recapture.
  bool Yields(Move candidate, int threshold) const {
    const Bitboard squares = Bit(candidate.from()) | Bit(candidate.to());
    return candidate.kind() == Move::kNormal && !(threats & squares)
               ? kSeeValue[position.Victim(candidate)] >= threshold
               : SeeAtLeast(position, candidate, threshold);
  }

  Position position;
  Bitboard threats;  // Set only once quiet moves may be tried.
  int ply;
  int plies_since_pass;
  int static_eval;  // Corrected; kNoScore in check.
  int correction;   // The part of static_eval that history added.
  bool was_pv;      // On a principal variation, now or earlier.
  int cutoffs;      // Among this frame's nodes under the same grandparent.
  Move killer;
  CorrectionSlots correction_slots;  // Unset in check.

  // The move being searched from here: kNoMove and kNoPiece for a pass.
  Move move;
  Piece moved;
  bool quiet;
  int move_count;  // 1 for the node's first move.
  int history;
  int reduction;
  PieceToScores* continuation;  // History of the moves that follow it.

  Variation pv;
};

}  // namespace basil
