// A line of play with its positions, and what becomes of the pieces in it.

#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/board/position.h"

namespace basil {

inline constexpr std::array kPieceNames = {"pawn", "knight", "bishop",
                                           "rook", "queen",  "king"};

// Such as "the knight on c6".
std::string PieceOn(const Position& position, Square square);

class Combination {
 public:
  Combination(const Position& start, std::span<const Move> moves);

  int size() const { return static_cast<int>(moves_.size()); }
  // kNoMove past the end.
  Move move(int ply) const { return ply < size() ? moves_[ply] : kNoMove; }
  const Position& before(int ply) const { return positions_[ply]; }
  const Position& after(int ply) const { return positions_[ply + 1]; }
  const Position& end() const { return positions_.back(); }

  bool Captures(int ply) const {
    return ply < size() && before(ply).IsCapture(move(ply));
  }
  // The ply that captures the piece that is on `square` after `ply`, wherever
  // it has gone by then.
  std::optional<int> CaptureOf(Square square, int ply) const;
  // Where the piece that moves at `ply` stood at the start.
  Square OriginOf(int ply) const;

  std::string San(int ply) const;
  // The moves from `first` up to `last`, which is left out.
  std::string San(int first, int last) const;

 private:
  std::vector<Move> moves_;
  std::vector<Position> positions_;
};

}  // namespace basil
