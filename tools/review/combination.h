// A line of play with its positions, and what becomes of the pieces in it.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/board/position.h"
#include "tools/review/reason.h"

namespace basil {

// The pieces of `color` that attack or defend `square`.
inline Bitboard Attackers(const Position& position, Square square,
                          Color color) {
  return position.AttackersOf(square, position.occupied()) &
         position.pieces(color);
}

inline bool AttacksSquare(const Position& position, Square from,
                          Square target) {
  return Contains(position.AttackersOf(target, position.occupied()), from);
}

class Combination {
 public:
  Combination(const Position& start, std::span<const Move> moves);

  int size() const { return static_cast<int>(moves_.size()); }
  const std::vector<Move>& moves() const { return moves_; }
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
  // Whether the move at `ply` takes the piece that has just captured.
  bool Recaptures(int ply) const {
    return ply > 0 && Captures(ply) && Captures(ply - 1) &&
           move(ply).to() == move(ply - 1).to();
  }
  bool Checks(int ply) const { return ply < size() && after(ply).InCheck(); }
  // The kind of piece that moves at `ply`.
  PieceType Mover(int ply) const {
    return TypeOf(before(ply).at(move(ply).from()));
  }

  // The first `plies` moves, or all that there are.
  std::vector<Move> First(int plies) const;
  // What stands on `square` after `plies` moves.
  NamedPiece Name(Square square, int plies) const {
    return {positions_[plies].at(square), square, plies};
  }
  // What the move at `ply` captures.
  NamedPiece NameVictim(int ply) const;

  std::string San(int ply) const;
  // The moves from `first` up to `last`, which is left out.
  std::string San(int first, int last) const;

 private:
  std::vector<Move> moves_;
  std::vector<Position> positions_;
};

}  // namespace basil
