// Groups games by their first moves, since tags name the same opening in
// different ways or not at all.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tools/review/side_totals.h"

namespace basil {

struct OpeningGroup {
  // Such as "French Defense (1. e4 e6)", or only the moves.
  std::string Title() const;

  Color side;
  std::string moves;  // That all its games start with.
  std::string name;   // That most of its named games have, or empty.
  SideTotals totals = {};
  std::vector<int64_t> games = {};  // Their numbers.
  // A sentence on where the side usually goes wrong, or empty.
  std::string trouble = {};
};

class Repertoire {
 public:
  struct Entry {
    int64_t number;
    Color side;
    std::vector<Move> moves;  // Only the first few.
    std::string name;
    SideTotals totals;
    // The side's first mistake in the opening. The move's number is 0 if none.
    int slip_number = 0;
    Key slip_key = 0;  // Of the position after it.
    std::string slip_label = {};
  };

  // Leaves out a game that does not begin with the usual position.
  void Add(const GameReview& review, Color side);
  // The commonest first.
  std::vector<OpeningGroup> Groups() const;

 private:
  std::vector<Entry> entries_;
};

}  // namespace basil
