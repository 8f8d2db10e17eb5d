#include "tools/train/training_set.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/io/input.h"
#include "engine/io/shuffler.h"

namespace basil {
namespace {

constexpr size_t kBlock = (size_t{2} << 20) / sizeof(Example);

}  // namespace

absl::Status TrainingSet::Scan(
    const Sink& sink, const std::function<void(const TrainingGame&)>& on_game,
    std::set<std::string>& outside_sources) const {
  uint64_t games = 0;
  const auto visit = [&](const TrainingGame& game) {
    const bool whole = game.stored->plies.size() > 1;
    if (++games % 1024 == 0 &&
        !heartbeat_(
            absl::StrCat("read ", games, whole ? " games" : " positions")))
      return absl::CancelledError("interrupted");
    if (Random(game.hash).Below(slice_.count) != slice_.index)
      return absl::OkStatus();
    on_game(game);
    const std::vector<int> scores = target_.WhiteScores(*game.stored);
    for (const TrainingPosition& kept : game.positions) {
      const int score = whole ? scores[kept.index] : kept.white_score;
      RETURN_IF_ERROR(
          sink(Example::Of(kept.position, score, game.stored->result),
               game.HeldOut(held_out_share_)));
    }
    return absl::OkStatus();
  };
  const auto on_header = [&](const data::Header& header) {
    const auto& sources = header.outside_sources();
    outside_sources.insert(sources.begin(), sources.end());
    if (sources.empty() && !header.source().empty())
      outside_sources.insert("imported games");
    return absl::OkStatus();
  };
  return data_.Read({visit, on_header});
}

absl::StatusOr<TrainingSet> TrainingSet::Read(
    std::vector<std::string> paths, double held_out_share, size_t memory_bytes,
    Heartbeat heartbeat, const Target& target, const DataFormat& format,
    Slice slice) {
  TrainingSet all;
  all.data_ = {
      .paths = std::move(paths), .format = format, .needs_result = false};
  all.held_out_share_ = held_out_share;
  all.memory_bytes_ = memory_bytes / 10 * 8;
  all.heartbeat_ = std::move(heartbeat);
  all.target_ = target;
  all.slice_ = slice;
  // Each needs a place in the shuffled order too.
  const size_t training_room = std::min<size_t>(
      all.memory_bytes_ / (sizeof(Example) + sizeof(uint32_t)), UINT32_MAX);
  const size_t held_out_room = memory_bytes / 10 / sizeof(Example);

  RETURN_IF_ERROR(all.Scan(
      [&](const Example& example, bool held_out) {
        if (held_out) {
          if (all.held_out_.size() < held_out_room)
            all.held_out_.push_back(example);
        } else if (++all.training_count_ <= training_room) {
          all.Keep(example);
        } else {
          all.training_.clear();
        }
        return absl::OkStatus();
      },
      [&](const TrainingGame& game) {
        all.positions_read_ += game.stored->plies.size();
        all.games_ += game.stored->plies.size() > 1;
        all.digest_ = Random(all.digest_, game.stored->Hash()).Next();
      },
      all.outside_sources_));
  if (all.training_count_ == 0) {
    return absl::InvalidArgumentError(
        "the input has no position to train on, with a score");
  }
  if (all.training_.empty() &&
      !std::ranges::all_of(all.data_.paths, CanBeReadTwice)) {
    return absl::InvalidArgumentError(
        "the positions do not fit in --memory, and a pipe cannot be read again "
        "for each epoch; raise --memory, or give files");
  }
  return all;
}

void TrainingSet::Keep(const Example& example) {
  if (training_.empty() || training_.back().size() == kBlock)
    training_.emplace_back().reserve(kBlock);
  training_.back().push_back(example);
}

absl::Status TrainingSet::ForEachBatch(size_t batch_size, uint64_t seed,
                                       const BatchSink& sink) const {
  return training_.empty() ? ShuffleOnDisk(batch_size, seed, sink)
                           : ShuffleInMemory(batch_size, seed, sink);
}

absl::Status TrainingSet::ShuffleInMemory(size_t batch_size, uint64_t seed,
                                          const BatchSink& sink) const {
  AlignedVector<uint32_t> order(training_count_);
  std::iota(order.begin(), order.end(), 0);
  Random(seed).Shuffle(order);
  std::vector<Example> batch;
  for (size_t first = 0; first < order.size(); first += batch_size) {
    batch.resize(std::min(batch_size, order.size() - first));
    const uint32_t* index = &order[first];
    for (Example& example : batch) {
      example = training_[*index / kBlock][*index % kBlock];
      ++index;
    }
    RETURN_IF_ERROR(sink(batch));
  }
  return absl::OkStatus();
}

absl::Status TrainingSet::ShuffleOnDisk(size_t batch_size, uint64_t seed,
                                        const BatchSink& sink) const {
  Shuffler shuffler(seed, memory_bytes_);
  // A folder may have grown since it was counted.
  uint64_t left = training_count_;
  std::set<std::string> sources;
  RETURN_IF_ERROR(Scan(
      [&](const Example& example, bool held_out) {
        if (held_out || left == 0) return absl::OkStatus();
        --left;
        return shuffler.Add(
            {reinterpret_cast<const char*>(&example), sizeof example});
      },
      [](const TrainingGame&) {}, sources));
  std::vector<Example> batch;
  RETURN_IF_ERROR(shuffler.Drain([&](absl::string_view bytes) {
    std::memcpy(&batch.emplace_back(), bytes.data(), sizeof(Example));
    return batch.size() < batch_size ? absl::OkStatus()
                                     : sink(std::exchange(batch, {}));
  }));
  return batch.empty() ? absl::OkStatus() : sink(batch);
}

}  // namespace basil
