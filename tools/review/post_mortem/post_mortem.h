// Where an engine loses its points in a match, and whether its search or its
// evaluation is at fault.

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "tools/review/game_review.h"

namespace basil {

// The move that the engine plays after a longer search.
using SecondLook = std::function<absl::StatusOr<Move>(const Game&)>;

// Such as "Rook" or "Queen and minor piece", from both sides' pieces.
std::string KindOfEnding(const Position& position);

class PostMortem {
 public:
  explicit PostMortem(SecondLook second_look)
      : second_look_(std::move(second_look)) {}

  // Counts the marked moves of a judged side that did not win. If a longer
  // search repeats the move, the fault is the evaluation's. The answers go into
  // the review, so that a resumed run need not search again.
  absl::Status Add(GameReview& review);

  std::string Tables() const;
  // An EPD line for each of those moves, which any other move solves.
  const std::string& suite() const { return suite_; }

 private:
  struct Cost {
    double points() const { return by_search + by_evaluation; }

    int64_t moves = 0;
    double by_search = 0;
    double by_evaluation = 0;
  };
  using Costs = std::map<std::string, Cost>;

  static std::string Table(const char* heading, const Costs& costs);
  void Blame(const GameReview& review, const ReviewedMove& move, bool repeated);

  SecondLook second_look_;
  Costs by_phase_;
  Costs by_ending_;
  Costs by_opening_;
  std::string suite_;
};

}  // namespace basil
