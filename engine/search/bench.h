// A fixed search of fixed positions. Its node count is the same on every
// machine and compiler, and changes with almost any change to play, so it
// serves as a build's signature as well as a measure of speed.

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "engine/search/searcher.h"

namespace basil {

inline constexpr int kBenchDepth = 15;

// From Basil's own games: openings, middlegames and endings.
std::vector<Position> BenchPositions();

struct BenchResult {
  uint64_t nodes = 0;
  uint64_t nodes_per_second = 0;
};

// One thread and the default hash size, whatever the options say. A stop signal
// ends it early, without a call for the position under way.
BenchResult RunBench(
    std::shared_ptr<const Model> model, int depth,
    const std::function<void(const Position&, const SearchResult&)>& on_result,
    const SearchSignals& signals = {});

}  // namespace basil
