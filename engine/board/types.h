// Colours, pieces and squares. Each is its own enum: it indexes an array as it
// is, but none converts to another, nor from an integer, by accident.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace basil {

enum Color : uint8_t { kWhite, kBlack };
inline constexpr std::array kColors = {kWhite, kBlack};

constexpr Color operator~(Color color) { return static_cast<Color>(color ^ 1); }

enum PieceType : uint8_t {
  kPawn,
  kKnight,
  kBishop,
  kRook,
  kQueen,
  kKing,
  kNoPieceType
};
inline constexpr std::array kPieceTypes = {kPawn, kKnight, kBishop,
                                           kRook, kQueen,  kKing};

// Twice the type, plus the colour.
enum Piece : uint8_t { kNoPiece = 2 * kNoPieceType };
inline constexpr int kPieceCount = 12;

constexpr Piece MakePiece(Color color, PieceType type) {
  return static_cast<Piece>(2 * type + color);
}
constexpr PieceType TypeOf(Piece piece) {
  return static_cast<PieceType>(piece >> 1);
}
constexpr Color ColorOf(Piece piece) { return static_cast<Color>(piece & 1); }

// clang-format off
enum Square : uint8_t {
  kA1, kB1, kC1, kD1, kE1, kF1, kG1, kH1,
  kA2, kB2, kC2, kD2, kE2, kF2, kG2, kH2,
  kA3, kB3, kC3, kD3, kE3, kF3, kG3, kH3,
  kA4, kB4, kC4, kD4, kE4, kF4, kG4, kH4,
  kA5, kB5, kC5, kD5, kE5, kF5, kG5, kH5,
  kA6, kB6, kC6, kD6, kE6, kF6, kG6, kH6,
  kA7, kB7, kC7, kD7, kE7, kF7, kG7, kH7,
  kA8, kB8, kC8, kD8, kE8, kF8, kG8, kH8,
  kNoSquare
};
// clang-format on

// Files and ranks count from 0.
constexpr Square MakeSquare(int file, int rank) {
  return static_cast<Square>(8 * rank + file);
}
constexpr int FileOf(Square square) { return square & 7; }
constexpr int RankOf(Square square) { return square >> 3; }
constexpr Square FlipRank(Square s) { return static_cast<Square>(s ^ 56); }
constexpr Square FlipFile(Square s) { return static_cast<Square>(s ^ 7); }

// The square as `color` sees it, with its own back rank first.
constexpr Square Relative(Color color, Square square) {
  return static_cast<Square>(square ^ (color * 56));
}
constexpr int RelativeRank(Color color, Square square) {
  return RankOf(Relative(color, square));
}

// Files or ranks from the nearer edge: 0 to 3.
constexpr int EdgeDistance(int line) { return std::min(line, 7 - line); }

constexpr int FileDistance(Square a, Square b) {
  return std::max(FileOf(a) - FileOf(b), FileOf(b) - FileOf(a));
}
constexpr int RankDistance(Square a, Square b) {
  return std::max(RankOf(a) - RankOf(b), RankOf(b) - RankOf(a));
}

enum Direction : int8_t {
  kNorth = 8,
  kSouth = -8,
  kEast = 1,
  kWest = -1,
  kNorthEast = 9,
  kNorthWest = 7,
  kSouthEast = -7,
  kSouthWest = -9,
};

constexpr Direction Forward(Color c) { return c == kWhite ? kNorth : kSouth; }
constexpr Direction ForwardEast(Color c) {
  return c == kWhite ? kNorthEast : kSouthEast;
}
constexpr Direction ForwardWest(Color c) {
  return c == kWhite ? kNorthWest : kSouthWest;
}

constexpr Square operator+(Square square, Direction step) {
  return static_cast<Square>(int{square} + int{step});
}
constexpr Square operator-(Square square, Direction step) {
  return static_cast<Square>(int{square} - int{step});
}

// A Zobrist hash of a position.
using Key = uint64_t;

}  // namespace basil
