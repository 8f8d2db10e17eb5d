// An engine that plays against itself. Each thread has its own.

#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "engine/arena/game_loop.h"

namespace basil {

// An aborted status is a fault of the engine's, which costs that game alone.
class SelfPlayer {
 public:
  virtual ~SelfPlayer() = default;

  virtual absl::Status NewGame() = 0;
  // The mover's score of an opening.
  virtual absl::StatusOr<int> Assess(const Position& opening) = 0;
  // From the opening that was assessed last. Scores are as files store them.
  virtual absl::StatusOr<FinishedGame> Play(const Position& opening,
                                            const Adjudication& adjudication,
                                            const std::atomic<bool>& stop) = 0;
};

// An engine other than the search in this process.
struct OutsideEngine {
  std::string name;
  // All that shapes its play.
  std::string description;
  // One thread calls it at a time.
  std::function<std::unique_ptr<SelfPlayer>()> create;
};

}  // namespace basil
