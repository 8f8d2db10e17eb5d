// Which inputs of the first layer a board switches on. The search asks how two
// boards differ, and the trainer how one differs from the empty board.

#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/base/fixed_vector.h"
#include "eval/nnue/architecture.h"
#include "eval/nnue/attack_maps.h"

namespace basil {

// All that the inputs depend on. It starts empty.
struct InputBoard {
  void Add(Piece piece, Square square) {
    sets.Add(piece, square);
    pieces[square] = piece;
  }

  PieceSets sets;
  std::array<Piece, 64> pieces = {};  // Of the occupied squares.
  AttackMaps attacks;                 // Only threats need them.
};

struct InputList {
  // Each two of 30 pawns, and each of 30 men under every kind of attack.
  static constexpr int kMaxPatterns = 30 * 29 / 2 + 30 * kPieceCount;

  FixedVector<uint16_t, 32> pieces;
  FixedVector<uint16_t, kMaxPatterns> patterns;
};

namespace internal {

// These visit what `board` has and `other` lacks. `changed` is where the two
// differ.

template <typename Visit>
[[gnu::always_inline]] inline void ForEachNewPawnPair(const InputBoard& board,
                                                      Bitboard changed,
                                                      Visit visit) {
  Bitboard partners = board.sets.types[kPawn];
  for (const Square pawn : Squares(partners & changed)) {
    partners ^= Bit(pawn);
    const Bitboard file = FileMask(FileOf(pawn));
    for (const Square partner : Squares(partners & (file | Beside(file)))) {
      visit(PlacedPiece{board.pieces[pawn], pawn},
            PlacedPiece{board.pieces[partner], partner});
    }
  }
}

template <typename Visit>
[[gnu::always_inline]] inline void ForEachNewThreat(const InputBoard& board,
                                                    const InputBoard& other,
                                                    Bitboard changed,
                                                    Visit visit) {
  const Bitboard men = board.sets.occupied() & ~board.sets.types[kKing];
  std::array<Bitboard, kPieceCount> targets;
  unsigned attackers = 0;
  for (const Color color : kColors) {
    for (const PieceType type : kPieceTypes) {
      const Piece attacker = MakePiece(color, type);
      targets[attacker] = men & board.attacks[color].by[type] &
                          (changed | ~other.attacks[color].by[type]);
      attackers |= unsigned{targets[attacker] != 0} << attacker;
    }
  }
  // One loop for all twelve sets, because the end of each is hard to predict.
  while (attackers != 0) {
    const auto attacker = static_cast<Piece>(std::countr_zero(attackers));
    const Square square = Lowest(targets[attacker]);
    targets[attacker] &= targets[attacker] - 1;
    attackers &= attackers - (targets[attacker] == 0);
    visit(attacker, PlacedPiece{board.pieces[square], square});
  }
}

}  // namespace internal

// Lists, for each view, the inputs that are on in `board` and off in `other`.
template <size_t kViews>
[[gnu::always_inline]] inline void ListNewInputs(
    const Architecture& shape, const InputBoard& board, const InputBoard& other,
    const std::array<View, kViews> views,
    std::array<InputList, kViews>& lists) {
  const Bitboard changed = board.sets.Differences(other.sets);
  int pieces = 0;
  for (const Square square : Squares(changed & board.sets.occupied())) {
    for (size_t i = 0; i < kViews; ++i)
      lists[i].pieces[pieces] = views[i].Input(board.pieces[square], square);
    ++pieces;
  }
  int patterns = 0;
  if (shape.pawn_pairs) {
    internal::ForEachNewPawnPair(
        board, changed, [&](PlacedPiece pawn, PlacedPiece partner) {
          for (size_t i = 0; i < kViews; ++i)
            lists[i].patterns[patterns] = views[i].PawnPair(pawn, partner);
          ++patterns;
        });
  }
  if (shape.threats) {
    const int first = shape.first_threat();
    internal::ForEachNewThreat(
        board, other, changed, [&](Piece attacker, PlacedPiece target) {
          for (size_t i = 0; i < kViews; ++i) {
            lists[i].patterns[patterns] =
                first + views[i].Threat(attacker, target);
          }
          ++patterns;
        });
  }
  for (InputList& list : lists) {
    list.pieces.resize(pieces);
    list.patterns.resize(patterns);
  }
}

}  // namespace basil
