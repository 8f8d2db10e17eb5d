// Sets of squares, one bit each: a1 is bit 0 and h8 is bit 63.

#pragma once

#include <bit>
#include <cstdint>

#include "engine/board/types.h"

namespace basil {

using Bitboard = uint64_t;

inline constexpr Bitboard kAllSquares = ~Bitboard{0};
inline constexpr Bitboard kDarkSquares = 0xaa55aa55aa55aa55;

constexpr Bitboard Bit(Square square) { return Bitboard{1} << square; }
constexpr Bitboard FileMask(int file) {
  return Bitboard{0x0101010101010101} << file;
}
constexpr Bitboard RankMask(int rank) { return Bitboard{0xff} << (8 * rank); }
constexpr Bitboard RankMask(Color color, int relative_rank) {
  return RankMask(relative_rank ^ (7 * color));
}

constexpr bool Contains(Bitboard set, Square s) { return set >> s & 1; }
constexpr int Count(Bitboard set) { return std::popcount(set); }
constexpr bool HasSeveral(Bitboard set) { return set & (set - 1); }

// These need a set that is not empty.
constexpr Square Lowest(Bitboard set) {
  return static_cast<Square>(__builtin_ctzll(set));
}
constexpr Square Highest(Bitboard set) {
  return static_cast<Square>(63 ^ __builtin_clzll(set));
}
constexpr Square Rearmost(Color color, Bitboard set) {
  return color == kWhite ? Lowest(set) : Highest(set);
}

constexpr Bitboard SameShade(Square square) {
  return Contains(kDarkSquares, square) ? kDarkSquares : ~kDarkSquares;
}

// Moves every square one step. Those that leave the board vanish.
constexpr Bitboard Shift(Bitboard set, Direction step) {
  if ((step & 7) == 1) set &= ~FileMask(7);
  if ((step & 7) == 7) set &= ~FileMask(0);
  return step > 0 ? set << step : set >> -step;
}

constexpr Bitboard Beside(Bitboard set) {
  return Shift(set, kEast) | Shift(set, kWest);
}

// The squares in front of any in `set`, on the same file, as `color` moves.
constexpr Bitboard Ahead(Color color, Bitboard set) {
  set = Shift(set, Forward(color));
  for (int step = 8; step <= 32; step *= 2) {
    set |= color == kWhite ? set << step : set >> step;
  }
  return set;
}

// The whole of each file that `set` touches.
constexpr Bitboard FilesOf(Bitboard set) {
  set |= set >> 32;
  set |= set >> 16;
  set |= set >> 8;
  return (set & 0xff) * FileMask(0);
}

// for (Square square : Squares(set)) visits the set from a1 upward.
class Squares {
 public:
  constexpr explicit Squares(Bitboard set) : rest_(set) {}

  constexpr Squares begin() const { return *this; }
  constexpr Squares end() const { return Squares(0); }
  constexpr Square operator*() const { return Lowest(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const Squares&) const = default;

 private:
  Bitboard rest_;
};

}  // namespace basil
