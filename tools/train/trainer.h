// Trains a network on games. Calling again with the same options resumes from
// the last finished epoch; the threads and the memory limit may change between
// calls, and the epochs may grow.

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "eval/evaluator.h"
#include "eval/nnue/network.h"
#include "tools/train/architecture_choice.h"
#include "tools/train/schedule.h"
#include "tools/train/screen.h"
#include "tools/train/training_set.h"

namespace basil {

// The files that a run keeps in its folder.
inline constexpr const char* kNetworkFileName = "network.nnue";
inline constexpr const char* kCheckpointFileName = "checkpoint.ckpt";
inline constexpr const char* kLossChartFileName = "loss.svg";

// Makes a run one part of a longer one that has no end.
struct Continuation {
  // The folder of the part that made the parent, if any. The weights and the
  // optimiser go on from its checkpoint, unless the shape has grown.
  std::string previous_folder = {};
  // What the network will have learnt from, as in Provenance.
  std::optional<uint64_t> positions;
  // The positions of all the slices.
  uint64_t window = 0;
  Slice slice = {};
};

struct TrainOptions {
  std::string folder;
  std::vector<std::string> data;
  Architecture architecture = DefaultArchitecture();
  std::optional<Network> parent = {};

  // If set, the network learns to score as this does, on fresh positions near
  // those of the games. The games' scores and results are then not used.
  std::shared_ptr<const Model> teacher = nullptr;
  int centipawn_scale = Target().centipawn_scale;
  // What it leaves open suits the parent.
  ScheduleChoice schedule = {};
  // The share of the starting weights in the published ones.
  float blend = 0;
  int batch_size = 4096;
  float weight_decay = 0.01F;
  double held_out_share = 0.01;
  uint64_t seed = 1;

  int threads = 1;
  size_t memory_bytes = size_t{4} << 30;
  DataFormat format = {};
  // If set, it judges the network after each epoch, and its file is left out of
  // the data.
  std::shared_ptr<const Screen> screen = nullptr;
  std::optional<Continuation> continuation = {};
};

struct TrainReport {
  std::string ToString() const;

  std::string network_path;
  uint64_t positions = 0;
  double training_loss = 0;
  double held_out_loss = 0;
  double screen_error = 0;  // Zero without a screen.
  // Between the real and the quantised network, on held-out positions.
  double mean_rounding_centipawns = 0;
  double max_rounding_centipawns = 0;
  double positions_per_second = 0;  // Zero if no epoch was left to do.
  std::vector<std::string> outside_sources = {};  // As in Provenance.
};

absl::StatusOr<TrainReport> Train(
    const TrainOptions& options, const Heartbeat& heartbeat,
    const std::function<void(const std::string&)>& on_epoch = nullptr,
    const std::function<void(const std::string&)>& on_warning = nullptr);

}  // namespace basil
