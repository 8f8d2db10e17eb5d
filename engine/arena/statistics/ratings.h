// Maximum-likelihood Elo ratings of several players, from their games against
// each other. A draw counts as half a win and half a loss.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace basil {

// For each player and opponent, the player's losses, draws and wins.
using Results = std::vector<std::vector<std::array<int64_t, 3>>>;

struct Rating {
  double elo;    // Above the mean of the rated players.
  double error;  // Half of the 95% interval, with games as independent.
};

// Two players have a finite difference only if each has scored against the
// other, perhaps by way of others. The largest such group is rated.
std::vector<std::optional<Rating>> Rate(const Results& results);

}  // namespace basil
