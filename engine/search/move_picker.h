// Yields a node's legal moves, likeliest cutoff first, generating each kind
// only when it is needed: the hash move, winning captures, the killer, quiet
// moves by history and tactics, losing captures.

#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <optional>

#include "engine/base/profiled.h"
#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "engine/search/history.h"
#include "engine/search/parameters.h"
#include "engine/search/tactics.h"

namespace basil {

class MovePicker {
 public:
  enum Scope {
    kAllMoves,
    // Without sorting out the losing ones: the caller has its own threshold.
    kNoisyOnly,
  };

  // `table_move` need not be legal. kAllMoves needs frame.threats.
  MovePicker(const Frame& frame, const MoveHistory& history, Move table_move,
             Scope scope)
      : frame_(frame),
        history_(history),
        table_move_(table_move),
        scope_(scope) {}

  // kNoMove at the end.
  Move Next();

  void SkipQuiets() { skip_quiets_ = true; }
  // Drops the quiet moves that have been listed, unless they give direct check.
  void KeepOnlyChecks() {
    if (stage_ != kQuiets || skip_quiets_) return;
    int kept = 0;
    for (int i = 0; i < moves_.size(); ++i) {
      moves_[kept] = moves_[i];
      ranks_[kept] = ranks_[i] - i + kept;
      kept += tactics_->IsDirectCheck(moves_[i]);
    }
    moves_.resize(kept);
  }
  bool GivesDirectCheck(Move move) const {
    return tactics_ ? tactics_->IsDirectCheck(move)
                    : basil::GivesDirectCheck(position(), move);
  }
  // Whether the last move is known to be a capture that does not lose much.
  bool in_good_noisy() const { return stage_ == kGoodNoisy; }
  bool in_quiets() const { return stage_ == kQuiets; }
  bool in_bad_noisy() const { return stage_ == kBadNoisy; }

 private:
  enum Stage {
    kTableMove,
    kListNoisy,
    kGoodNoisy,
    kListQuiets,
    kQuiets,
    kBadNoisy,
  };
  static constexpr int kIndexRange = 512;
  static_assert(kMaxMoves <= kIndexRange);

  const Position& position() const { return frame_.position; }

  template <typename Scorer>
  void Rank(const Scorer& score) {
#ifdef __clang__
    // Vectors would fetch the histories lane by lane, which is slower.
#pragma clang loop vectorize(disable) interleave(disable)
#endif
    for (int i = 0; i < moves_.size(); ++i) {
      ranks_[i] = score(moves_[i]) * kIndexRange + i;
    }
  }

  // Each rank carries its index, so finding the best is a branchless maximum.
  Move TakeBest() {
    const int last = moves_.size() - 1;
    int best = INT_MIN;
    for (int i = 0; i <= last; ++i) best = std::max(best, ranks_[i]);
    const int index = best & (kIndexRange - 1);
    const Move move = moves_[index];
    moves_[index] = moves_[last];
    ranks_[index] = ranks_[last] - last + index;
    moves_.resize(last);
    return move;
  }

  void ListNoisy() {
    AddNoisyMoves(position(), moves_);
    Rank([&](Move move) {
      const int gain = kSeeValue[position().Victim(move)] +
                       (move.kind() == Move::kPromotion ? kSeeValue[kRook] : 0);
      return gain * tuned::victim_order_weight +
             history_.Noisy(position(), move);
    });
  }

  void ListQuiets() {
    AddQuietMoves(position(), frame_.threats, moves_);
    const MoveHistory::QuietScorer history(history_, frame_);
    const Tactics& tactics = tactics_.emplace(position(), frame_.threats);
    Rank([&](Move move) {
      return history(move) +
             tuned::check_order_bonus * tactics.IsSafeCheck(move) +
             tuned::escape_order_bonus * tactics.Escape(move);
    });
    if (frame_.ply >= MoveHistory::kLowPlies) return;
    for (int i = 0; i < moves_.size(); ++i) {
      ranks_[i] += history_.LowPly(frame_, moves_[i]) * kIndexRange;
    }
  }

  Move NextGoodNoisy() {
    while (!moves_.empty()) {
      const Move move = TakeBest();
      if (move == table_move_) continue;
      if (scope_ == kNoisyOnly ||
          frame_.Yields(move, -history_.Noisy(position(), move) /
                                  tuned::good_capture_history_divisor)) {
        return move;
      }
      bad_noisy_.push_back(move);
    }
    return kNoMove;
  }

  bool IsKillerPlayable() const {
    const Move killer = frame_.killer;
    return killer && killer != table_move_ && !position().IsNoisy(killer) &&
           IsLegal(position(), killer);
  }

  const Frame& frame_;
  const MoveHistory& history_;
  Move table_move_;
  Move killer_ = kNoMove;
  Scope scope_;
  Stage stage_ = kTableMove;
  bool skip_quiets_ = false;
  int next_bad_ = 0;
  std::optional<Tactics> tactics_;  // Once the quiet moves are listed.
  MoveList moves_;
  MoveList bad_noisy_;
  std::array<int, kMaxMoves> ranks_;
};

BASIL_PROFILED Move MovePicker::Next() {
  switch (stage_) {
    case kTableMove:
      stage_ = kListNoisy;
      if (table_move_ &&
          (scope_ == kAllMoves || position().IsNoisy(table_move_)) &&
          IsLegal(position(), table_move_)) {
        return table_move_;
      }
      [[fallthrough]];
    case kListNoisy:
      stage_ = kGoodNoisy;
      ListNoisy();
      [[fallthrough]];
    case kGoodNoisy:
      if (const Move move = NextGoodNoisy(); move || scope_ == kNoisyOnly) {
        return move;
      }
      stage_ = kListQuiets;
      if (!skip_quiets_ && IsKillerPlayable()) return killer_ = frame_.killer;
      [[fallthrough]];
    case kListQuiets:
      stage_ = kQuiets;
      if (!skip_quiets_) ListQuiets();
      [[fallthrough]];
    case kQuiets:
      while (!skip_quiets_ && !moves_.empty()) {
        const Move move = TakeBest();
        if (move != table_move_ && move != killer_) return move;
      }
      stage_ = kBadNoisy;
      [[fallthrough]];
    case kBadNoisy:
      if (next_bad_ < bad_noisy_.size()) return bad_noisy_[next_bad_++];
  }
  return kNoMove;
}

}  // namespace basil
