// What the first moves of a line do, apart from winning material.

#pragma once

#include <vector>

#include "tools/review/combination.h"

namespace basil {

// A line is told up to its side's third move.
inline constexpr int kPliesTold = 5;

// The plies, among those told, at which `side` moves and `holds`.
template <typename Test>
std::vector<int> PliesWhere(const Combination& line, Color side, Test holds) {
  std::vector<int> plies;
  const int first = line.before(0).turn() == side ? 0 : 1;
  for (int ply = first; ply < first + kPliesTold && ply < line.size();
       ply += 2) {
    if (holds(ply)) plies.push_back(ply);
  }
  return plies;
}

// A check that only trades queens attacks nothing, and is left out.
std::vector<int> ChecksBy(const Combination& line, Color side);
std::vector<int> PasserPushesBy(const Combination& line, Color side);
// King moves toward the enemy pawns.
std::vector<int> KingAdvancesBy(const Combination& line, Color side);
// Pawn moves on a wing where `side` has more pawns.
std::vector<int> MajorityPushesBy(const Combination& line, Color side);

// Whether the side that moves at `first` plays `move`, then or later.
bool Plays(const Combination& line, int first, Move move);

// Whether the moves at `ply` and the next trade pieces of equal worth.
bool TradesAt(const Combination& line, int ply);
// Whether the two pieces that `line` trades at `ply` both go in `other` too.
bool TradesAnyway(const Combination& line, int ply, const Combination& other);
// Whether the trade at `ply` leaves `side` one of its two bishops.
bool LosesBishopPair(const Combination& line, int ply, Color side);

bool HasDoubledPawns(const Position& position, Color side, int file);
bool MayCastle(const Position& position, Color side);
bool HasAttackingForce(const Position& position, Color side);

}  // namespace basil
