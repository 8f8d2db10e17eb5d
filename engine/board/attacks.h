// The squares that each piece attacks. The tables are built before `main`, so
// other globals must not use them while being initialised.

#pragma once

#include <array>

#include "engine/board/bitboard.h"

// Zen 1 and 2 have PEXT, but it takes them hundreds of cycles.
#if defined(__BMI2__) && !defined(__znver1__) && !defined(__znver2__) && \
    !defined(BASIL_SLOW_PEXT)
#define BASIL_PEXT 1
#include <immintrin.h>
#endif

namespace basil {
namespace internal {

// The squares of a rank, file or diagonal on either side of one square.
struct SplitLine {
  Bitboard lower;
  Bitboard upper;
};

struct Slider {
  Bitboard reach;     // Attacks on an empty board.
  Bitboard blockers;  // The squares whose occupants can shorten them.
  const uint16_t* packed_attacks;
};

struct AttackTables {
  AttackTables();
  constexpr explicit AttackTables(std::nullptr_t /*unbuilt*/) {}

  std::array<std::array<Bitboard, 64>, 2> pawn{};
  std::array<Bitboard, 64> knight{};
  std::array<Bitboard, 64> king{};
  std::array<Slider, 64> bishop{};
  std::array<Slider, 64> rook{};
  // Two diagonals, then the rank and the file.
  std::array<std::array<SplitLine, 4>, 64> lines{};
  std::array<std::array<uint8_t, 64>, 64> distance{};
  std::array<std::array<Bitboard, 64>, 64> between{};
  std::array<std::array<Bitboard, 64>, 64> through{};
#ifdef BASIL_PEXT
  // One bit per square of `reach`: a quarter of the cache that bitboards take.
  std::array<uint16_t, 107648> packed_attacks{};
#endif
};

#ifdef BASIL_ONE_OF_SEVERAL_LEVELS
// This processor may be unable to run the code, so none may run before `main`.
// The level's entry point constructs the tables.
inline constinit AttackTables kAttacks(nullptr);
#else
extern const AttackTables kAttacks;
#endif

// Michael Hoffmann's obstruction difference: subtracting the nearest lower
// blocker from the upper ones flips exactly the bits between the two.
inline Bitboard LineAttacks(SplitLine line, Bitboard occupied) {
  const Bitboard upper = line.upper & occupied;
  const Bitboard nearest_lower = Bit(Highest((line.lower & occupied) | 1));
  return (upper ^ (upper - nearest_lower)) & (line.lower | line.upper);
}

inline Bitboard ComputeSliderAttacks(PieceType type, Square from,
                                     Bitboard occupied) {
  const int first = type == kBishop ? 0 : 2;
  return LineAttacks(kAttacks.lines[from][first], occupied) |
         LineAttacks(kAttacks.lines[from][first + 1], occupied);
}

inline Bitboard SliderAttacks(PieceType type, Square from, Bitboard occupied) {
#ifdef BASIL_PEXT
  const Slider& slider =
      (type == kBishop ? kAttacks.bishop : kAttacks.rook)[from];
  return _pdep_u64(slider.packed_attacks[_pext_u64(occupied, slider.blockers)],
                   slider.reach);
#else
  return ComputeSliderAttacks(type, from, occupied);
#endif
}

}  // namespace internal

constexpr Bitboard AllPawnAttacks(Color color, Bitboard pawns) {
  return Shift(pawns, ForwardEast(color)) | Shift(pawns, ForwardWest(color));
}
constexpr Bitboard DoublePawnAttacks(Color color, Bitboard pawns) {
  return Shift(pawns, ForwardEast(color)) & Shift(pawns, ForwardWest(color));
}
constexpr Bitboard AllKingAttacks(Bitboard kings) {
  const Bitboard row = kings | Beside(kings);
  return Beside(kings) | Shift(row, kNorth) | Shift(row, kSouth);
}

inline Bitboard PawnAttacks(Color color, Square from) {
  return internal::kAttacks.pawn[color][from];
}
inline Bitboard KnightAttacks(Square from) {
  return internal::kAttacks.knight[from];
}
inline Bitboard KingAttacks(Square from) {
  return internal::kAttacks.king[from];
}
inline Bitboard BishopAttacks(Square from, Bitboard occupied) {
  return internal::SliderAttacks(kBishop, from, occupied);
}
inline Bitboard RookAttacks(Square from, Bitboard occupied) {
  return internal::SliderAttacks(kRook, from, occupied);
}

// Attacks on an empty board.
inline Bitboard BishopReach(Square from) {
  return internal::kAttacks.bishop[from].reach;
}
inline Bitboard RookReach(Square from) {
  return internal::kAttacks.rook[from].reach;
}

// For any type but a pawn.
inline Bitboard Attacks(PieceType type, Square from, Bitboard occupied) {
  switch (type) {
    case kKnight:
      return KnightAttacks(from);
    case kBishop:
      return BishopAttacks(from, occupied);
    case kRook:
      return RookAttacks(from, occupied);
    case kQueen:
      return BishopAttacks(from, occupied) | RookAttacks(from, occupied);
    default:
      return KingAttacks(from);
  }
}

// In king moves.
inline int Distance(Square a, Square b) {
  return internal::kAttacks.distance[a][b];
}

// The squares strictly between two on a line; none if they are not on one.
inline Bitboard Between(Square a, Square b) {
  return internal::kAttacks.between[a][b];
}

// The line through both squares from edge to edge; none if there is none.
inline Bitboard LineThrough(Square a, Square b) {
  return internal::kAttacks.through[a][b];
}

}  // namespace basil
