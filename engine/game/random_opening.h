// Openings made of random moves, so that deterministic players vary their
// games.

#pragma once

#include <functional>
#include <optional>
#include <span>

#include "engine/base/random.h"
#include "engine/board/position.h"

namespace basil {

// The position after `plies` uniformly random moves, or nothing if the game
// ended on the way.
std::optional<Position> RandomOpening(const Position& start, int plies,
                                      Random& random);

// Draws openings: a start, and then random moves. Games depend on the order in
// which it uses random numbers.
struct OpeningSampler {
  // Also gets the number of earlier attempts.
  using Filter = std::function<bool(const Position&, int)>;

  // The first opening that is not over and passes `filter`, if any attempt
  // does.
  std::optional<Position> Draw(Random& random,
                               const Filter& filter = nullptr) const;

  Position start = Position::Start();
  // Unless it is empty, each attempt starts from one of these instead.
  std::span<const Position> book = {};
  int random_plies = 0;
  // Gives half the openings one more ply, so that each colour is the first to
  // answer a random move.
  bool either_side_moves = false;
  int max_attempts = 1000;
  // If set, it plays on from the start, before the random moves.
  std::function<Position(const Position&)> lead_in = nullptr;
};

}  // namespace basil
