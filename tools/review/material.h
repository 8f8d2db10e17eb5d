// What a line of play wins and loses, and how a player would say it.

#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/board/position.h"
#include "tools/review/reason.h"

namespace basil {

struct SettledLine {
  // What `side` has won, less what it has lost, at SEE's values.
  int Gain(Color side) const;

  std::vector<Move> moves;
  Position end;
  // By the side that captured or promoted, then by PieceType.
  std::array<std::array<int, kKing>, 2> captures = {};
  std::array<std::array<int, kKing>, 2> promotions = {};
};

// Plays `moves`, and then the captures that pay, since a search's line
// may stop in the middle of an exchange.
SettledLine Settle(const Position& start, const std::vector<Move>& moves);

// Nothing unless material accounts for a fair part of the centipawns lost.
std::optional<Reason> MaterialReason(const Position& start,
                                     const SettledLine& better,
                                     const SettledLine& played, int score_loss);

}  // namespace basil
