#include "tools/review/drawing.h"

#include <algorithm>

#include "tools/review/combination.h"

namespace basil {
namespace {

using Rays = std::vector<std::pair<Square, Square>>;

// From the last piece to move, and the other named ones of its side, to the
// named pieces that they attack or pin against.
Rays RaysOf(const Position& position, const Claim& claim) {
  Rays rays;
  for (const Move threat : claim.threats)
    rays.emplace_back(threat.from(), threat.to());
  if (claim.line.empty()) return rays;
  const Position end = Combination(position, claim.line).end();
  Bitboard named = 0;
  for (const NamedPiece& piece : claim.pieces) {
    if (end.at(piece.square) == piece.piece) named |= Bit(piece.square);
  }
  const Bitboard targets = named & end.pieces(end.turn());
  const Bitboard attackers =
      (named | Bit(claim.line.back().to())) & end.pieces(~end.turn());
  for (const Square target : Squares(targets)) {
    for (const Square from : Squares(
             attackers & end.AttackersOf(target, end.occupied() & ~targets)))
      rays.emplace_back(from, target);
  }
  return rays;
}

}  // namespace

Drawing DrawingOf(const Position& position, const Claims& claims) {
  Drawing drawing;
  for (const Claim& claim : claims) {
    drawing.pieces.insert(drawing.pieces.end(), claim.pieces.begin(),
                          claim.pieces.end());
    if (drawing.line.size() < 2 && claim.line.size() > drawing.line.size()) {
      drawing.line = claim.line;
      drawing.plies = static_cast<int>(claim.line.size());
    }
  }
  for (const Claim& claim : claims) {
    const bool on_the_way =
        std::ranges::mismatch(claim.line, drawing.line).in1 == claim.line.end();
    if (!on_the_way) continue;
    drawing.rays = RaysOf(position, claim);
    if (drawing.rays.empty()) continue;
    drawing.plies = static_cast<int>(claim.line.size());
    break;
  }
  return drawing;
}

}  // namespace basil
