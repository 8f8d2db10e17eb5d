// Inputs that name how pieces stand to one another, which a network would
// otherwise need many games to work out from their squares:
//
// - a kind of piece attacks or defends a piece other than a king on a square;
// - two pawns stand on the same file or on neighbouring files.
//
// The ideas are the threat inputs of Monty, Reckless and PlentyChess, here
// without the attacker's square, and the pawn pairs of Integral.

#pragma once

#include <array>
#include <cstdint>

#include "engine/base/fixed_vector.h"
#include "engine/board/position.h"
#include "eval/nnue/architecture.h"

namespace basil {

// Each of 12 kinds of attacker, times 8 kinds of piece on 64 squares and 2
// kinds of pawn on 48.
inline constexpr int kAttackInputs = 12 * (8 * 64 + 2 * 48);
// 15 pairs of squares on each file and 36 on each two neighbouring files, times
// the colours.
inline constexpr int kPawnPairInputs = (8 * 15 + 7 * 36) * 4;

inline int RelationInputs(const Architecture& shape) {
  return (shape.relations >= RelationSet::kAttacks ? kAttackInputs : 0) +
         (shape.relations == RelationSet::kAttacksAndPawnPairs ? kPawnPairInputs
                                                               : 0);
}

// One relation as White sees it. Its bits are chosen so that one exclusive-or
// gives any other view.
class Relation {
 public:
  Relation() = default;

  static constexpr Relation Attack(Piece attacker, Piece victim,
                                   Square square) {
    return Relation(attacker << 10 | victim << 6 | square);
  }
  // In either order.
  static constexpr Relation PawnPair(Color color, Square square,
                                     Color other_color, Square other) {
    return Relation(kPairBit | color << 13 | square << 7 | other_color << 6 |
                    other);
  }

  // Below RelationInputs.
  int Input(const View& view) const {
    const int seen = view.color << 6 | view.flip;
    const int first = bits_ & kPairBit ? seen << 7 : view.color << 10;
    return kInputs[bits_ ^ first ^ seen];
  }

 private:
  static constexpr int kPairBit = 1 << 14;
  using Numbering = std::array<uint16_t, 2 * kPairBit>;

  constexpr explicit Relation(int bits) : bits_(static_cast<uint16_t>(bits)) {}
  static Numbering NumberInputs();

  static const Numbering kInputs;
  uint16_t bits_;
};

// 12 kinds attack at most 30 pieces each, and 30 pawns make at most 435 pairs.
inline constexpr int kMaxRelations = 12 * 30 + 435;
using RelationList = FixedVector<Relation, kMaxRelations>;

// All the relations on a board.
class Relations {
 public:
  // Of an empty board.
  Relations() { board_.fill(kNoPiece); }
  explicit Relations(const Position& position);
  // A pawn must not stand on a back rank.
  explicit Relations(const std::array<Piece, 64>& board);

  Piece at(Square square) const { return board_[square]; }
  Bitboard occupied() const { return occupied_; }

  // The squares that hold something else in `other`.
  Bitboard ChangedSquares(const Relations& other) const {
    Bitboard changed = 0;
    for (int i = 0; i < kPieceCount; ++i)
      changed |= pieces_[i] ^ other.pieces_[i];
    return changed;
  }

  RelationList All(RelationSet set) const {
    return set == RelationSet::kNone ? RelationList() : Without({}, set);
  }
  // Those that hold here and not in `other`.
  RelationList Without(const Relations& other, RelationSet set) const;

 private:
  Bitboard pieces(Color color, PieceType type) const {
    return pieces_[MakePiece(color, type)];
  }
  void FindAttacks();

  std::array<Piece, 64> board_;
  std::array<Bitboard, kPieceCount> pieces_ = {};
  // The pieces that each kind attacks or defends.
  std::array<Bitboard, kPieceCount> targets_ = {};
  Bitboard occupied_ = 0;
};

}  // namespace basil
