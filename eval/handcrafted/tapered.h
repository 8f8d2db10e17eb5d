// A pair of middlegame and endgame values, blended by the material left.

#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/board/position.h"

namespace basil {

// Both halves share one integer, so that one addition serves the two.
class Tapered {
 public:
  constexpr Tapered() = default;
  constexpr Tapered(int middlegame, int endgame)
      : packed_(middlegame + (static_cast<uint32_t>(endgame) << 16)) {}

  constexpr int middlegame() const { return static_cast<int16_t>(packed_); }
  // Rounding up repays what a negative lower half borrowed.
  constexpr int endgame() const {
    return static_cast<int16_t>((packed_ + 0x8000) >> 16);
  }

  constexpr Tapered& operator+=(Tapered other) {
    packed_ += other.packed_;
    return *this;
  }
  constexpr Tapered operator*(int count) const {
    Tapered product;
    product.packed_ = packed_ * count;
    return product;
  }
  constexpr bool operator==(const Tapered&) const = default;

 private:
  uint32_t packed_ = 0;
};

inline constexpr int kOpeningPhase = 24;

// From kOpeningPhase with all the pieces down to 0 with only pawns.
inline int GamePhase(const Position& position) {
  return std::min(Count(position.pieces(kKnight) | position.pieces(kBishop)) +
                      2 * Count(position.pieces(kRook)) +
                      4 * Count(position.pieces(kQueen)),
                  kOpeningPhase);
}

// Whole numbers in play, real ones in the tuner.
template <typename Number>
constexpr Number Blend(Number middlegame, Number endgame, int phase) {
  return (middlegame * phase + endgame * (kOpeningPhase - phase)) /
         kOpeningPhase;
}

// Square tables are written as a diagram: the far rank first.
constexpr int DiagramIndex(Color color, Square square) {
  return Relative(~color, square);
}

}  // namespace basil
