// What one player should work on: the kinds of mistake that cost the most.

#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tools/review/game_review.h"

namespace basil {

struct Habit {
  struct Example {
    int64_t game;
    size_t plies;  // Up to and including the move.
    std::string label;
    std::string reason;
    double loss;
  };

  const char* name() const;

  Cause cause = Cause::kUnexplained;
  int64_t count = 0;
  int64_t games = 0;
  double points = 0;              // Expected ones, of which a win is one.
  std::vector<Example> examples;  // The costliest few, each from another game.
  // The points lost a game, in equal stretches of the games in their order.
  std::vector<double> trend;
};

class Habits {
 public:
  // A pattern needs this many games, and must show in this many of them.
  static constexpr int kLeastGames = 5;
  static constexpr int kLeastGamesWithHabit = 3;

  // A game in which both sides are judged is no one player's, and is left out.
  void Add(const GameReview& review);

  int64_t games() const { return games_; }
  // At most three, the costliest first.
  std::vector<Habit> Costliest() const;

  // For when there is none.
  static constexpr const char* kNoPattern =
      "These games are too few to show a habit.";

 private:
  int64_t games_ = 0;
  std::array<Habit, kCauseNames.size()> by_cause_;
  // For each cause: the index of each game that has it, and what it cost there.
  std::array<std::map<int64_t, double>, kCauseNames.size()> costs_;
};

}  // namespace basil
