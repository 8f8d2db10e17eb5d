// Counts how each move of some games fared, and turns that into a book.

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "engine/game/game.h"

namespace basil {

class MoveTally {
 public:
  // A game without a result counts as drawn.
  void Add(const Position& start, std::span<const Move> moves,
           std::optional<Result> result);

  // A Polyglot book of the moves played in `min_games` or more. A move weighs
  // two for each win and one for each draw, so one that only lost is left out.
  std::string ToBook(int min_games) const;

 private:
  struct Count {
    int64_t games = 0;
    int64_t half_points = 0;
  };

  // By Polyglot key and move.
  absl::flat_hash_map<std::pair<uint64_t, uint16_t>, Count> counts_;
};

}  // namespace basil
