// Draws by rule inside the search tree.

#pragma once

#include <algorithm>
#include <span>

#include "engine/board/movegen.h"
#include "engine/search/frame.h"

namespace basil {

// How far back a position could have occurred before.
inline int ReversiblePlies(const Frame& frame) {
  return std::min(frame.position.halfmove_clock(), frame.plies_since_pass);
}

// One recurrence after the root is as good as a draw, since whoever chose it
// can choose it again. A position of the game itself must occur a third time.
// `game_keys` are the positions before the root, oldest first.
inline bool IsRepetition(const Frame& frame, std::span<const Key> game_keys) {
  bool seen = false;
  for (int back = 4; back <= ReversiblePlies(frame); back += 2) {
    const Key earlier = back <= frame.ply
                            ? frame.before(back).position.key()
                            : game_keys[game_keys.size() - (back - frame.ply)];
    if (earlier != frame.position.key()) continue;
    if (back < frame.ply || seen) return true;
    seen = true;
  }
  return false;
}

inline bool IsDrawByRule(const Frame& frame, std::span<const Key> game_keys) {
  const Position& position = frame.position;
  if (position.halfmove_clock() >= 100) {
    return !position.InCheck() || CountLegalMoves(position) > 0;
  }
  return position.HasInsufficientMaterial() || IsRepetition(frame, game_keys);
}

// Whether one move returns to a position of this line. The frames hold whole
// positions, so comparing them replaces the usual table of reversible moves.
inline bool CanRepeat(const Frame& frame) {
  const Position& now = frame.position;
  const Color us = now.turn();
  const int reach = std::min(ReversiblePlies(frame), frame.ply - 1);
  for (int back = 3; back <= reach; back += 2) {
    const Position& then = frame.before(back).position;
    const Bitboard moved = now.pieces(us) ^ then.pieces(us);
    if (now.pieces(~us) != then.pieces(~us) || Count(moved) != 2) continue;
    const Move move(Lowest(moved & now.pieces(us)),
                    Lowest(moved & then.pieces(us)));
    if (now.LikelyKeyAfter(move) == then.key() && IsLegal(now, move))
      return true;
  }
  return false;
}

}  // namespace basil
