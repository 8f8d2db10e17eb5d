#include "eval/endgame/kpk.h"

#include <array>

#include "engine/board/attacks.h"

namespace basil {
namespace {

// Retrograde analysis of all 64 squares of the black king at a time.
class KpkSolution {
 public:
  KpkSolution() {
    // A push leads to a square that is already solved.
    for (int index = kH7; index >= kA2; --index) {
      const auto pawn = static_cast<Square>(index);
      while (FindMoreWins(pawn)) continue;
    }
  }

  Bitboard LostSquares(Color turn, Square pawn, Square king) const {
    return lost_[turn][pawn][king];
  }

 private:
  bool FindMoreWins(Square pawn) {
    bool found = false;
    for (const Square king : Squares(~Bit(pawn))) {
      const Bitboard lost = WithWhiteToMove(pawn, king);
      found |= lost != lost_[kWhite][pawn][king];
      lost_[kWhite][pawn][king] = lost;
      lost_[kBlack][pawn][king] = WithBlackToMove(pawn, king);
    }
    return found;
  }

  static Bitboard Vacant(Square pawn, Square king) {
    return ~(Bit(pawn) | Bit(king) | KingAttacks(king));
  }

  // White needs one winning move.
  Bitboard WithWhiteToMove(Square pawn, Square king) const {
    Bitboard lost = 0;
    for (const Square to : Squares(KingAttacks(king))) {
      lost |= lost_[kBlack][pawn][to];
    }
    const Square stop = pawn + kNorth;
    if (king != stop && RankOf(stop) == 7) {
      // Where a queen would stalemate, a rook wins.
      lost |= ~Bit(stop) &
              (Distance(king, stop) == 1 ? kAllSquares : ~KingAttacks(stop));
    } else if (king != stop) {
      lost |= lost_[kBlack][stop][king];
      if (RankOf(pawn) == 1) {
        lost |= lost_[kBlack][stop + kNorth][king] & ~Bit(stop);
      }
    }
    return lost & Vacant(pawn, king) & ~PawnAttacks(kWhite, pawn);
  }

  // Black must have a move, and every move must lose.
  Bitboard WithBlackToMove(Square pawn, Square king) const {
    const Bitboard open = ~(KingAttacks(king) | PawnAttacks(kWhite, pawn));
    const Bitboard drawing = open & ~lost_[kWhite][pawn][king];
    return Vacant(pawn, king) & AllKingAttacks(open) & ~AllKingAttacks(drawing);
  }

  // The black king's losing squares, by turn, pawn and white king.
  std::array<std::array<std::array<Bitboard, 64>, 64>, 2> lost_{};
};

}  // namespace

bool WhiteWinsKpk(Square white_king, Square pawn, Square black_king,
                  Color turn) {
  static const KpkSolution kSolution;
  return Contains(kSolution.LostSquares(turn, pawn, white_king), black_king);
}

}  // namespace basil
