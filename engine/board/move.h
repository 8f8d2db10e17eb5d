// A move in 16 bits, and what it does to the pieces.

#pragma once

#include <array>
#include <cstdint>

#include "engine/base/fixed_vector.h"
#include "engine/board/types.h"

namespace basil {

// Castling is written as the king taking its own rook, which is unambiguous in
// Chess960 too. The bits are private to the engine: files never store them.
class Move {
 public:
  enum Kind : uint8_t { kNormal, kPromotion, kEnPassant, kCastling };

  Move() = default;
  constexpr Move(Square from, Square to, Kind kind = kNormal)
      : bits_(from | to << 6 | kind << 14) {}

  static constexpr Move Promotion(Square from, Square to, PieceType type) {
    return FromBits(Move(from, to, kPromotion).bits_ | (type - kKnight) << 12);
  }
  static constexpr Move FromBits(uint16_t bits) {
    Move move{};
    move.bits_ = bits;
    return move;
  }

  constexpr Square from() const { return static_cast<Square>(bits_ & 63); }
  constexpr Square to() const { return static_cast<Square>(bits_ >> 6 & 63); }
  constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 14); }
  // Meaningful for kPromotion only.
  constexpr PieceType promotion() const {
    return static_cast<PieceType>(kKnight + (bits_ >> 12 & 3));
  }
  constexpr uint16_t bits() const { return bits_; }

  // Where the king and the rook land when castling.
  constexpr Square CastledKing() const {
    return MakeSquare(to() > from() ? 6 : 2, RankOf(from()));
  }
  constexpr Square CastledRook() const {
    return MakeSquare(to() > from() ? 5 : 3, RankOf(from()));
  }

  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr bool operator==(const Move&) const = default;

 private:
  uint16_t bits_;
};

// No move at all; in a game record, a pass.
inline constexpr Move kNoMove = Move::FromBits(0);

// Games reach 218 moves, but a position editor may give a side fifteen queens.
inline constexpr int kMaxMoves = 15 * 27 + 10;
using MoveList = FixedVector<Move, kMaxMoves>;

struct PlacedPiece {
  Piece piece;
  Square square;
};

// The first of each list is the piece that moved (the king, when castling). A
// second removal is a captured piece or a castling rook.
struct PieceChanges {
  std::array<PlacedPiece, 2> removed;
  std::array<PlacedPiece, 2> added;
  uint8_t removed_count;
  uint8_t added_count;
};

}  // namespace basil
