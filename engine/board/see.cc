#include "engine/board/see.h"

namespace basil {
namespace {

// The pieces of `color` that a pin keeps from capturing on `target`.
Bitboard HeldByPins(const Position& position, Color color, Square target,
                    Bitboard occupied) {
  return position.PinnedPieces(color, occupied) &
         ~LineThrough(position.king(color), target);
}

Bitboard PawnsPromotingOn(const Position& position, Square target) {
  return ((PawnAttacks(kBlack, target) & position.pieces(kWhite) &
           RankMask(6)) |
          (PawnAttacks(kWhite, target) & position.pieces(kBlack) &
           RankMask(1))) &
         position.pieces(kPawn);
}

}  // namespace

bool SeeAtLeast(const Position& position, Move move, int threshold) {
  if (move.kind() == Move::kCastling) return threshold <= 0;
  const Square target = move.to();
  const PieceType moved = TypeOf(position.at(move.from()));
  const PieceType landed =
      move.kind() == Move::kPromotion ? move.promotion() : moved;

  // The margin of whoever captured last, if the exchange ended here.
  int margin = kSeeValue[position.Victim(move)] + kSeeValue[landed] -
               kSeeValue[moved] - threshold;
  if (margin < 0) return false;
  margin -= kSeeValue[landed];
  const Color us = position.turn();
  const Bitboard promoters = PawnsPromotingOn(position, target);
  if (margin >= 0 && !promoters) return true;

  Bitboard occupied = position.occupied() & ~Bit(move.from()) & ~Bit(target);
  if (move.kind() == Move::kEnPassant) occupied ^= Bit(target - Forward(us));
  Bitboard attackers = position.AttackersOf(target, occupied) & occupied;

  // `side` must capture or lose the exchange; `margin` is what it then faces.
  Color side = ~us;
  while (Bitboard own = attackers & position.pieces(side)) {
    own &= ~HeldByPins(position, side, target, occupied);
    if (!own) break;
    if (margin >= (own & promoters ? kSeeValue[kQueen] - kSeeValue[kPawn] : 0))
      break;
    PieceType type = kPawn;
    while (!(own & position.pieces(type))) type = kPieceTypes[type + 1];
    if (type == kKing && (attackers & position.pieces(~side))) break;

    side = ~side;
    margin = -margin - 1 - kSeeValue[type];
    occupied ^= Bit(Lowest(own & position.pieces(type)));
    attackers |=
        (BishopAttacks(target, occupied) & position.diagonal_sliders()) |
        (RookAttacks(target, occupied) & position.straight_sliders());
    attackers &= occupied;
  }
  return side != us;
}

int See(const Position& position, Move move) {
  int reached = -2 * kSeeValue[kQueen];
  int missed = 2 * kSeeValue[kQueen];
  while (missed - reached > 1) {
    const int middle = reached + (missed - reached) / 2;
    (SeeAtLeast(position, move, middle) ? reached : missed) = middle;
  }
  return reached;
}

}  // namespace basil
