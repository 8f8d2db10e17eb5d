#include "eval/nnue/relations.h"

namespace basil {
namespace {

constexpr Bitboard kPawnSquares = ~(RankMask(0) | RankMask(7));

// The square's file and those beside it.
constexpr Bitboard NearbyFiles(Square square) {
  const Bitboard file = FileMask(FileOf(square));
  return file | Beside(file);
}

}  // namespace

const Relation::Numbering Relation::kInputs = NumberInputs();

Relation::Numbering Relation::NumberInputs() {
  Numbering inputs = {};
  uint16_t next = 0;
  for (int attacker = 0; attacker < kPieceCount; ++attacker) {
    for (int victim = 0; victim < MakePiece(kWhite, kKing); ++victim) {
      const bool pawn = TypeOf(static_cast<Piece>(victim)) == kPawn;
      for (const Square square : Squares(pawn ? kPawnSquares : kAllSquares)) {
        inputs[Attack(static_cast<Piece>(attacker), static_cast<Piece>(victim),
                      square)
                   .bits_] = next++;
      }
    }
  }
  for (const Square low : Squares(kPawnSquares)) {
    const Bitboard later = ~(2 * Bit(low) - 1);
    for (const Square high : Squares(kPawnSquares & NearbyFiles(low) & later)) {
      for (const Color low_color : kColors) {
        for (const Color high_color : kColors) {
          inputs[PawnPair(low_color, low, high_color, high).bits_] = next;
          inputs[PawnPair(high_color, high, low_color, low).bits_] = next++;
        }
      }
    }
  }
  return inputs;
}

Relations::Relations(const Position& position)
    : occupied_(position.occupied()) {
  for (int square = 0; square < 64; ++square) {
    board_[square] = position.at(static_cast<Square>(square));
  }
  for (const PieceType type : kPieceTypes) {
    for (const Color color : kColors) {
      pieces_[MakePiece(color, type)] = position.pieces(color, type);
    }
  }
  FindAttacks();
}

Relations::Relations(const std::array<Piece, 64>& board) : board_(board) {
  for (int square = 0; square < 64; ++square) {
    occupied_ |= Bitboard{board[square] != kNoPiece} << square;
  }
  for (const Square square : Squares(occupied_))
    pieces_[board[square]] |= Bit(square);
  FindAttacks();
}

void Relations::FindAttacks() {
  const Bitboard victims =
      occupied_ & ~(pieces(kWhite, kKing) | pieces(kBlack, kKing));
  for (const Color color : kColors) {
#pragma GCC unroll 6
    for (const PieceType type : kPieceTypes) {
      Bitboard attacks = 0;
      if (type == kPawn) {
        attacks = AllPawnAttacks(color, pieces(color, kPawn));
      } else {
        for (const Square from : Squares(pieces(color, type))) {
          attacks |= Attacks(type, from, occupied_);
        }
      }
      targets_[MakePiece(color, type)] = attacks & victims;
    }
  }
}

RelationList Relations::Without(const Relations& other, RelationSet set) const {
  const Bitboard changed = ChangedSquares(other);
  RelationList list;

  // Few kinds have anything new, and no branch could guess which. So the sets
  // that are not empty are gathered, and then walked in one loop.
  std::array<Bitboard, kPieceCount> sets;
  std::array<Piece, kPieceCount> attackers;
  int count = 0;
  for (int kind = 0; kind < kPieceCount; ++kind) {
    attackers[count] = static_cast<Piece>(kind);
    sets[count] = targets_[kind] & (~other.targets_[kind] | changed);
    count += sets[count] != 0;
  }
  for (int i = 0; i < count;) {
    const Square square = Lowest(sets[i]);
    list.push_back(Relation::Attack(attackers[i], board_[square], square));
    sets[i] &= sets[i] - 1;
    i += sets[i] == 0;
  }

  if (set != RelationSet::kAttacksAndPawnPairs) return list;
  Bitboard pawns = pieces(kWhite, kPawn) | pieces(kBlack, kPawn);
  for (const Square square : Squares(pawns & changed)) {
    pawns ^= Bit(square);
    for (const Square partner : Squares(pawns & NearbyFiles(square))) {
      list.push_back(Relation::PawnPair(ColorOf(board_[square]), square,
                                        ColorOf(board_[partner]), partner));
    }
  }
  return list;
}

}  // namespace basil
