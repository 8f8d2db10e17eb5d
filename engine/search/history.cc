#include "engine/search/history.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "engine/search/parameters.h"

namespace basil {
namespace {

constexpr int kMoveLimit = 16384;
constexpr int kErrorLimit = 1024;
constexpr int kEndingMen = 12;

// Steps shrink as the entry nears the limit, so old evidence fades.
template <int kLimit>
void ApplyGravity(int16_t& entry, int bonus) {
  entry =
      static_cast<int16_t>(entry + bonus - entry * std::abs(bonus) / kLimit);
}

}  // namespace

void MoveHistory::Clear() { std::memset(this, 0, sizeof *this); }

void MoveHistory::RewardNoisy(const Position& position, Move move, int bonus) {
  ApplyGravity<kMoveLimit>(
      noisy_[position.Victim(move)][position.at(move.from())][move.to()],
      bonus);
}

void MoveHistory::RewardQuiet(const Frame& frame, Move move, int bonus) {
  const Position& position = frame.position;
  RewardInGeneral(frame, move, bonus);
  RewardAsContinuation(frame, move, bonus);
  const Piece piece = position.at(move.from());
  ApplyGravity<kMoveLimit>(pawn_[PawnSlot(position)][piece][move.to()], bonus);
  if (frame.ply < kLowPlies) {
    ApplyGravity<kMoveLimit>(low_ply_[frame.ply][piece][move.to()], bonus);
  }
}

void MoveHistory::RewardInGeneral(const Frame& frame, Move move, int bonus) {
  ApplyGravity<kMoveLimit>(
      quiet_[frame.position.turn()][QuietSlot(frame, move)], bonus);
}

void MoveHistory::RewardAsContinuation(const Frame& frame, Move move,
                                       int bonus) {
  const Piece piece = frame.position.at(move.from());
  for (const int plies : {1, 2, 4, 6}) {
    const Frame& earlier = frame.before(plies);
    if (!earlier.move) continue;
    ApplyGravity<kMoveLimit>((*earlier.continuation)[piece][move.to()], bonus);
  }
}

void CorrectionHistory::Clear() { std::construct_at(&errors_); }

CorrectionSlots CorrectionHistory::Locate(const Frame& frame) {
  const auto key = [&](Color color, auto... types) -> uint16_t {
    return (frame.position.piece_key(MakePiece(color, types)) ^ ...);
  };
  const auto both = [&](auto... types) -> uint16_t {
    return key(kWhite, types...) ^ key(kBlack, types...);
  };
  const auto move = [&](int plies) -> uint16_t {
    const Frame& earlier = frame.before(plies);
    return earlier.move ? kZobrist.piece[earlier.moved][earlier.move.to()] : 0;
  };
  // In an ending, what the pawns are worth depends on where the kings stand.
  const bool ending = Count(frame.position.occupied()) <= kEndingMen;
  const std::array keys = {ending ? both(kPawn, kKing) : both(kPawn),
                           key(kWhite, kKnight, kBishop, kRook, kQueen, kKing),
                           key(kBlack, kKnight, kBishop, kRook, kQueen, kKing),
                           both(kKnight, kBishop, kKing),
                           both(kRook, kQueen, kKing),
                           static_cast<uint16_t>(move(1) ^ move(2))};

  CorrectionSlots slots;
  for (int i = 0; i < kCorrectionFeatures; ++i) {
    slots[i] = &errors_[i][keys[i] % kSlots][frame.position.turn()];
    __builtin_prefetch(slots[i]);
  }
  return slots;
}

int CorrectionHistory::Correction(const CorrectionSlots& slots) {
  std::array<int, kCorrectionFeatures> errors;
  for (int i = 0; i < kCorrectionFeatures; ++i)
    errors[i] = slots[i]->load(std::memory_order_relaxed);
  const auto [pawns, white, black, minors, majors, moves] = errors;
  return (tuned::correction_pawn * pawns +
          tuned::correction_non_pawn * (white + black) +
          tuned::correction_minor * minors + tuned::correction_major * majors +
          tuned::correction_moves * moves) /
         512;
}

void CorrectionHistory::Learn(const CorrectionSlots& slots, int error,
                              int depth) {
  const int bonus = std::clamp(error * depth * tuned::correction_rate / 128,
                               -kErrorLimit / 4, kErrorLimit / 4);
  for (std::atomic<int16_t>* slot : slots) {
    int16_t entry = slot->load(std::memory_order_relaxed);
    ApplyGravity<kErrorLimit>(entry, bonus);
    slot->store(entry, std::memory_order_relaxed);
  }
}

}  // namespace basil
