#include "tools/train/examples.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

#include "absl/strings/str_cat.h"
#include "datagen/format/positions.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "eval/endgame/known_endings.h"
#include "eval/evaluator.h"
#include "tools/data/shuffler.h"

namespace basil {

Example Example::Of(const Position& position, int white_score, Result result) {
  const Color us = position.turn();
  const int half_points = static_cast<int>(result);
  Example example = {.occupied = position.occupied(),
                     .pieces = {},
                     .score = static_cast<int16_t>(ForSide(us, white_score)),
                     .half_points = static_cast<uint8_t>(
                         us == kWhite ? half_points : 2 - half_points),
                     .turn = us,
                     .kings = {position.king(kWhite), position.king(kBlack)}};
  int index = 0;
  for (const Square square : Squares(example.occupied)) {
    example.pieces[index / 2] |= position.at(square) << (index % 2 * 4);
    ++index;
  }
  return example;
}

Setup Example::ToSetup() const {
  Setup setup;
  setup.turn = turn;
  int index = 0;
  for (const Square square : Squares(occupied))
    setup.board[square] = piece(index++);
  return setup;
}

absl::Status Examples::Scan(
    const Sink& sink, const std::function<void(uint64_t)>& on_game) const {
  uint64_t games = 0;
  return ReadTrainingGames(paths_, {}, [&](const TrainingGame& game) {
    if (++games % 1024 == 0 &&
        !heartbeat_(absl::StrCat("read ", games, " games"))) {
      return absl::CancelledError("interrupted");
    }
    on_game(game.hash);
    for (const TrainingPosition& kept : game.positions) {
      if (KnownEndingScore(kept.position)) continue;
      RETURN_IF_ERROR(
          sink(Example::Of(kept.position, kept.white_score, kept.result),
               game.HeldOut(held_out_share_)));
    }
    return absl::OkStatus();
  });
}

absl::StatusOr<Examples> Examples::Read(std::vector<std::string> paths,
                                        double held_out_share,
                                        size_t memory_bytes,
                                        Heartbeat heartbeat) {
  Examples all;
  all.paths_ = std::move(paths);
  all.held_out_share_ = held_out_share;
  all.memory_bytes_ = memory_bytes / 10 * 8;
  all.heartbeat_ = std::move(heartbeat);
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
          all.training_.push_back(example);
        } else {
          all.training_.clear();
        }
        return absl::OkStatus();
      },
      [&](uint64_t hash) {
        ++all.games_;
        all.digest_ = Random(all.digest_, hash).Next();
      }));
  if (all.training_count_ == 0) {
    return absl::InvalidArgumentError("the input has no position to train on");
  }
  return all;
}

absl::Status Examples::ForEachBatch(size_t batch_size, uint64_t seed,
                                    const BatchSink& sink) const {
  std::vector<Example> batch;
  const auto add = [&](const Example& example) {
    batch.push_back(example);
    if (batch.size() < batch_size) return absl::OkStatus();
    absl::Status status = sink(batch);
    batch.clear();
    return status;
  };
  if (training_.empty()) {
    RETURN_IF_ERROR(ShuffleOnDisk(seed, add));
  } else {
    std::vector<uint32_t> order(training_.size());
    std::iota(order.begin(), order.end(), 0);
    Random(seed).Shuffle(order);
    for (size_t i = 0; i < order.size(); ++i) {
      __builtin_prefetch(&training_[order[std::min(i + 16, order.size() - 1)]]);
      RETURN_IF_ERROR(add(training_[order[i]]));
    }
  }
  return batch.empty() ? absl::OkStatus() : sink(batch);
}

absl::Status Examples::ShuffleOnDisk(
    uint64_t seed,
    const std::function<absl::Status(const Example&)>& sink) const {
  Shuffler shuffler(seed, memory_bytes_);
  // A folder may have grown since it was counted.
  uint64_t left = training_count_;
  RETURN_IF_ERROR(Scan(
      [&](const Example& example, bool held_out) {
        if (held_out || left == 0) return absl::OkStatus();
        --left;
        return shuffler.Add(
            {reinterpret_cast<const char*>(&example), sizeof example});
      },
      [](uint64_t) {}));
  return shuffler.Drain([&](absl::string_view bytes) {
    Example example;
    std::memcpy(&example, bytes.data(), sizeof example);
    return sink(example);
  });
}

}  // namespace basil
