// The positions to train on, fully shuffled for each epoch whether or not they
// fit in memory.

#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "datagen/foreign/training_data.h"
#include "engine/base/aligned_vector.h"
#include "eval/evaluator.h"
#include "tools/train/example.h"

namespace basil {

// Called now and then with a line of progress. Returning false cancels the
// work.
using Heartbeat = std::function<bool(const std::string&)>;

// One of `count` parts of the games, which are the same in every run.
struct Slice {
  int index = 0;
  int count = 1;
};

class TrainingSet {
 public:
  using BatchSink = std::function<absl::Status(std::span<const Example>)>;

  // Quiet positions outside the known endings. `paths` are files or folders,
  // and a game that they hold twice counts once.
  // Their scores look as far ahead as `target` asks.
  static absl::StatusOr<TrainingSet> Read(
      std::vector<std::string> paths, double held_out_share,
      size_t memory_bytes, Heartbeat heartbeat, const Target& target = {},
      const DataFormat& format = {}, Slice slice = {});

  uint64_t games() const { return games_; }
  // Before any filter.
  uint64_t positions_read() const { return positions_read_; }
  uint64_t training_count() const { return training_count_; }
  // From whole games. Capped at a tenth of the memory.
  std::span<const Example> held_out() const { return held_out_; }
  // Changes with the games and their order.
  uint64_t digest() const { return digest_; }
  // What is behind the games besides Basil's own play.
  const std::set<std::string>& outside_sources() const {
    return outside_sources_;
  }

  // Hands over every training position once, in an order set by `seed`.
  absl::Status ForEachBatch(size_t batch_size, uint64_t seed,
                            const BatchSink& sink) const;

 private:
  using Sink = std::function<absl::Status(const Example&, bool held_out)>;

  absl::Status Scan(const Sink& sink,
                    const std::function<void(const TrainingGame&)>& on_game,
                    std::set<std::string>& outside_sources) const;
  void Keep(const Example& example);
  absl::Status ShuffleInMemory(size_t batch_size, uint64_t seed,
                               const BatchSink& sink) const;
  absl::Status ShuffleOnDisk(size_t batch_size, uint64_t seed,
                             const BatchSink& sink) const;

  TrainingData data_;
  double held_out_share_ = 0;
  size_t memory_bytes_ = 0;
  Heartbeat heartbeat_;
  Target target_;
  Slice slice_;

  uint64_t games_ = 0;
  uint64_t positions_read_ = 0;
  uint64_t training_count_ = 0;
  uint64_t digest_ = 0;
  std::set<std::string> outside_sources_;
  // In blocks of one huge page. Empty if they do not all fit.
  std::vector<AlignedVector<Example>> training_;
  std::vector<Example> held_out_;
};

}  // namespace basil
