// Positions and games for tests and benchmarks. Bad text aborts.

#pragma once

#include <cstdint>
#include <vector>

#include "absl/strings/string_view.h"
#include "engine/board/position.h"
#include "engine/game/game.h"

namespace basil {

Position Fen(absl::string_view fen);

// The same position with the colours and ranks swapped.
Setup FlipColors(const Setup& setup);

// One move in SAN or UCI form.
Move MoveIn(const Position& position, absl::string_view text);

// `moves` are separated by spaces.
Game GameOf(absl::string_view moves, const Position& start = Position::Start());

// Every position of seeded random games, half of them Chess960.
std::vector<Position> RandomPositions(int count, uint64_t seed = 1);

}  // namespace basil
