// Test positions, and what an engine is expected to make of each.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/notation/epd.h"
#include "engine/notation/fen.h"
#include "engine/pgn/score_comment.h"

namespace basil {

struct Problem {
  struct Reward {
    Move move;
    int points;
  };

  // Without one, the position serves to measure depth and speed alone.
  bool HasExpectation() const;
  // Every expectation must be met. A mate must be seen at its length or less.
  bool IsSolvedBy(Move move, std::optional<ReportedScore> score) const;
  // Whether `score` sees the expected side mate, at any length.
  bool IsMateSeenBy(std::optional<ReportedScore> score) const;
  int PointsFor(Move move) const;
  int MaxPoints() const;

  std::string id;
  Position position;
  std::vector<Move> best_moves;     // bm
  std::vector<Move> avoided_moves;  // am
  int mate = 0;  // `dm N` or `bm #N`, in moves; negative if the mover is mated.
  std::vector<Reward> rewards;  // The Strategic Test Suite's points.
};

absl::StatusOr<Problem> ParseProblem(const Epd& epd);

struct Suite {
  std::vector<Problem> problems;  // One without an id has its number.
  int64_t without_moves = 0;      // Mates and stalemates, which are left out.
  Variant variant = Variant::kStandard;
};

// The first `max_positions` of a file, or all if that is zero.
absl::StatusOr<Suite> ReadSuite(const std::string& path, size_t max_positions,
                                const std::string& encoding = "");

}  // namespace basil
