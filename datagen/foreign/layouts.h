// The records of bulletformat and viriformat, byte for byte.

#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/board/position.h"

namespace basil {

static_assert(std::endian::native == std::endian::little);

// The start of both formats: a nibble for each occupied square.
struct PackedPieces {
  // Only in viriformat.
  static constexpr int kCastlingRook = 6;
  static constexpr int kSecondSide = 8;

  void Add(Square square, int type, bool second_side) {
    const int index = Count(occupied);
    nibbles[index / 2] |= (type | second_side * kSecondSide) << 4 * (index % 2);
    occupied |= Bit(square);
  }
  int nibble(int index) const {
    return nibbles[index / 2] >> 4 * (index % 2) & 15;
  }

  Bitboard occupied = 0;
  std::array<uint8_t, 16> nibbles = {};
};

// As the mover sees it.
struct BulletBoard {
  PackedPieces pieces;
  int16_t score = 0;
  uint8_t half_points = 0;
  uint8_t own_king = 0;
  uint8_t their_king = 0;  // As they see it.
  std::array<uint8_t, 3> unused = {};
};

struct ViriBoard {
  PackedPieces pieces;
  uint8_t turn_and_en_passant = 0;
  uint8_t halfmove_clock = 0;
  uint16_t fullmove_number = 0;
  int16_t unused_score = 0;
  uint8_t white_half_points = 0;
  uint8_t unused = 0;
};

static_assert(sizeof(BulletBoard) == 32 && sizeof(ViriBoard) == 32);

// A zero one ends the game.
struct ViriPly {
  uint16_t move = 0;
  int16_t white_score = 0;
};

inline uint16_t ToViriMove(Move move) {
  const int squares = move.from() | move.to() << 6;
  switch (move.kind()) {
    case Move::kEnPassant:
      return squares | 1 << 14;
    case Move::kCastling:
      return squares | 2 << 14;
    case Move::kPromotion:
      return squares | (move.promotion() - kKnight) << 12 | 3 << 14;
    default:
      return squares;
  }
}

inline Move FromViriMove(uint16_t code) {
  const auto from = static_cast<Square>(code & 63);
  const auto to = static_cast<Square>(code >> 6 & 63);
  switch (code >> 14) {
    case 1:
      return {from, to, Move::kEnPassant};
    case 2:
      return {from, to, Move::kCastling};
    case 3:
      return Move::Promotion(
          from, to, static_cast<PieceType>(kKnight + (code >> 12 & 3)));
    default:
      return {from, to};
  }
}

}  // namespace basil
