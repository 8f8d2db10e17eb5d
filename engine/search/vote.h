// Chooses among the results of several search threads.

#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <tuple>

#include "engine/search/parameters.h"
#include "engine/search/searcher.h"

namespace basil {

// Each thread's best line votes for its move, by depth and score. A proven win
// or loss outranks the votes, and the nearer it is, the more its thread has
// seen. Returns the index of the deepest line with the winning move.
inline size_t WinnerOfVote(std::span<const Line> lines) {
  const int lowest = std::ranges::min_element(lines, {}, &Line::score)->score;
  const auto standing = [&](const Line& line) {
    int64_t votes = 0;
    for (const Line& vote : lines) {
      if (vote.moves.front() != line.moves.front()) continue;
      votes += int64_t{vote.score - lowest + tuned::vote_base} * vote.depth;
    }
    return std::tuple(IsWin(line.score),
                      IsDecisive(line.score) ? std::abs(line.score) : 0, votes,
                      line.depth);
  };
  return std::ranges::max_element(lines, {}, standing) - lines.begin();
}

}  // namespace basil
