// What a line of play wins and loses.

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/board/position.h"
#include "tools/review/reason.h"

namespace basil {

// What `side` has won by `moves`, less what it has lost, at SEE's values. The
// captures that then pay are counted too, since a search's line may stop in
// the middle of an exchange.
int SettledGain(const Position& start, std::span<const Move> moves, Color side);

// At SEE's values.
int MaterialLead(const Position& position, Color side);

// The start of a line, up to where one side has won what it then keeps.
struct Haul {
  std::vector<Move> moves;
  Position end;
  int gain;
  Prize prize;
};

// Nothing unless `winner` comes out ahead soon enough for a reader to follow.
std::optional<Haul> FindHaul(const Position& start, std::span<const Move> moves,
                             Color winner);

}  // namespace basil
