// What a search has learnt about moves, to order and prune them, and about
// the evaluation's errors, to correct them.

#pragma once

#include <array>
#include <cstdint>

#include "engine/search/frame.h"
#include "engine/search/parameters.h"

namespace basil {

// Which moves have caused cutoffs.
class MoveHistory {
 public:
  void Clear();

  // Forgets what held only near the last search's root.
  void StartSearch() { low_ply_ = {}; }

  // The table of replies to the move that `frame` is searching.
  PieceToScores* Continuation(const Frame& frame) {
    return &continuation_[frame.moved][frame.move.to()];
  }
  PieceToScores* AfterPass() { return &continuation_[kNoPiece][kA1]; }

  // Looks up the tables that all quiet moves of a node share.
  class QuietScorer {
   public:
    QuietScorer(const MoveHistory& history, const Frame& frame)
        : frame_(frame),
          by_threats_(history.quiet_[frame.position.turn()].data()),
          by_pawns_(history.pawn_[PawnSlot(frame.position)]) {}

    int operator()(Move move) const {
      const Piece piece = frame_.position.at(move.from());
      const auto after = [&](int plies) {
        return (*frame_.before(plies).continuation)[piece][move.to()];
      };
      return (16 * (after(1) + after(2)) + 8 * after(4) +
              tuned::six_ply_sixteenths * after(6) +
              tuned::threat_history_sixteenths *
                  by_threats_[QuietSlot(frame_, move)] +
              tuned::pawn_history_sixteenths * by_pawns_[piece][move.to()]) /
             16;
    }

   private:
    const Frame& frame_;
    const int16_t* by_threats_;
    const PieceToScores& by_pawns_;
  };

  // What this search has learnt near its root. It orders moves, but does not
  // prune them.
  static constexpr int kLowPlies = 4;
  int LowPly(const Frame& frame, Move move) const {
    return low_ply_[frame.ply][frame.position.at(move.from())][move.to()] *
           tuned::low_ply_weight / (8 + 16 * frame.ply);
  }

  int Noisy(const Position& position, Move move) const {
    return noisy_[position.Victim(move)][position.at(move.from())][move.to()];
  }

  // A negative bonus is a penalty.
  void RewardNoisy(const Position& position, Move move, int bonus);
  void RewardQuiet(const Frame& frame, Move move, int bonus);
  // Parts of RewardQuiet, for weaker evidence.
  void RewardInGeneral(const Frame& frame, Move move, int bonus);
  void RewardAsContinuation(const Frame& frame, Move move, int bonus);

 private:
  static constexpr int kPawnSlots = 1024;

  // Fleeing an attack and walking into one are different moves.
  static int QuietSlot(const Frame& frame, Move move) {
    return (move.from() + 64 * move.to()) * 4 +
           Contains(frame.threats, move.from()) * 2 +
           Contains(frame.threats, move.to());
  }
  static int PawnSlot(const Position& position) {
    return (position.piece_key(MakePiece(kWhite, kPawn)) ^
            position.piece_key(MakePiece(kBlack, kPawn))) %
           kPawnSlots;
  }

  std::array<std::array<int16_t, 64 * 64 * 4>, 2> quiet_;
  std::array<PieceToScores, kNoPieceType + 1> noisy_;
  std::array<PieceToScores, kPawnSlots> pawn_;
  std::array<PieceToScores, kLowPlies> low_ply_;
  std::array<std::array<PieceToScores, 64>, kPieceCount + 1> continuation_;
};

// How far search results have differed from the static evaluation in positions
// that share a feature with this one: the pawns, one side's pieces, the minor
// or major pieces, or the last two moves. Threads share it without locks,
// since a lost update does no harm.
class CorrectionHistory {
 public:
  void Clear();

  // Also starts to fetch the slots, so that an evaluation can hide the wait.
  CorrectionSlots Locate(const Frame& frame);

  // Centipawns to add to the evaluation.
  static int Correction(const CorrectionSlots& slots);
  static void Learn(const CorrectionSlots& slots, int error, int depth);

 private:
  static constexpr int kSlots = 1 << 14;

  // By feature, key and side to move.
  std::array<std::array<std::array<std::atomic<int16_t>, 2>, kSlots>,
             kCorrectionFeatures>
      errors_;
};

}  // namespace basil
