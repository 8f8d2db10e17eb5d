// Finds the shortest mate by trying every move. Nothing is pruned, so no
// zugzwang or sacrifice can hide one, and only short mates are within reach.

#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/game/game.h"

namespace basil {

// The line of a mate in `max_moves` or fewer that starts with one of
// `first_moves`, against the longest defence. Empty if there is none, or once
// `on_node` has returned false.
std::vector<Move> SolveMate(const Game& game, std::span<const Move> first_moves,
                            int max_moves,
                            const std::function<bool()>& on_node);

}  // namespace basil
