// The positions to train on, fully shuffled for each epoch whether or not they
// fit in memory.

#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/board/position.h"
#include "engine/game/game.h"

namespace basil {

// A labelled position in 32 bytes.
struct Example {
  static Example Of(const Position& position, int white_score, Result result);

  // Of the occupied squares, from a1 upward.
  Piece piece(int index) const {
    return static_cast<Piece>(pieces[index / 2] >> (index % 2 * 4) & 15);
  }
  Setup ToSetup() const;

  Bitboard occupied;
  std::array<uint8_t, 16> pieces;
  // Both for the side to move.
  int16_t score;
  uint8_t half_points;
  Color turn;
  std::array<Square, 2> kings;
};

// Called now and then with a line of progress. Returning false cancels the
// work.
using Heartbeat = std::function<bool(const std::string&)>;

class Examples {
 public:
  using BatchSink = std::function<absl::Status(std::span<const Example>)>;

  // Quiet positions outside the known endings. `paths` are files or folders.
  static absl::StatusOr<Examples> Read(std::vector<std::string> paths,
                                       double held_out_share,
                                       size_t memory_bytes,
                                       Heartbeat heartbeat);

  uint64_t games() const { return games_; }
  uint64_t training_count() const { return training_count_; }
  // From whole games. Capped at a tenth of the memory.
  std::span<const Example> held_out() const { return held_out_; }
  // Changes with the games and their order.
  uint64_t digest() const { return digest_; }

  // Hands over every training position once, in an order set by `seed`.
  absl::Status ForEachBatch(size_t batch_size, uint64_t seed,
                            const BatchSink& sink) const;

 private:
  using Sink = std::function<absl::Status(const Example&, bool held_out)>;

  absl::Status Scan(const Sink& sink,
                    const std::function<void(uint64_t)>& on_game) const;
  absl::Status ShuffleOnDisk(
      uint64_t seed,
      const std::function<absl::Status(const Example&)>& sink) const;

  std::vector<std::string> paths_;
  double held_out_share_ = 0;
  size_t memory_bytes_ = 0;
  Heartbeat heartbeat_;

  uint64_t games_ = 0;
  uint64_t training_count_ = 0;
  uint64_t digest_ = 0;
  std::deque<Example> training_;  // Empty if they do not all fit.
  std::vector<Example> held_out_;
};

}  // namespace basil
