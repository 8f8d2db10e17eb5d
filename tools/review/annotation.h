// A review for other chess programs: as PGN, and as a test suite.

#pragma once

#include <string>

#include "tools/review/game_review.h"

namespace basil {

// The game with all that it had, and the review's story, scores, glyphs,
// reasons and better lines. Nothing is added that the move already carries.
PgnGame Annotated(const GameReview& review);

// A line that any other move solves.
std::string MistakeAsEpd(const GameReview& review, const ReviewedMove& move,
                         absl::string_view comment);
// One for each blunder.
std::string BlundersAsEpd(const GameReview& review);

}  // namespace basil
