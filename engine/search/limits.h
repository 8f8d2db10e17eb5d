// What to search, for how long, and how to interrupt it.

#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/board/move.h"

namespace basil {

using Milliseconds = std::chrono::milliseconds;

// The search ends at the first limit that it meets, but always completes
// depth 1.
struct Limits {
  // Whether the search would end by itself in useful time.
  bool IsFinite() const {
    return nodes || soft_nodes || depth || mate || move_time || clock;
  }

  std::optional<uint64_t> nodes = {};
  // No new iteration starts after this many.
  std::optional<uint64_t> soft_nodes = {};
  std::optional<int> depth = {};
  // Ends on finding a mate in this many moves, or well past its depth.
  std::optional<int> mate = {};

  std::optional<Milliseconds> move_time = {};
  // The mover's. It may be zero or negative.
  std::optional<Milliseconds> clock = {};
  Milliseconds increment = {};
  std::optional<int> moves_to_go = {};
  // Time lost outside the engine on each move.
  Milliseconds overhead = {};

  // The root moves to consider; all of them if none of these is legal.
  std::vector<Move> search_moves = {};
  // How many of the best moves get an exact score and a line.
  int lines = 1;
  // Tables are asked only about positions with this many pieces or fewer.
  int tablebase_pieces = 32;
};

// Another thread may set these while the search runs.
struct SearchSignals {
  std::atomic<bool> stop = false;
  // The clock is not running yet, so time limits wait.
  std::atomic<bool> pondering = false;
  // The searching thread calls this about once a millisecond, so that a client
  // can set the signals without a thread of its own.
  std::function<void()> on_poll = nullptr;
};

}  // namespace basil
