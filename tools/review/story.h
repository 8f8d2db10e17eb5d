// Two or three sentences on where a game turned.

#pragma once

#include <string>

#include "tools/review/game_review.h"

namespace basil {

// Empty for a game without moves.
std::string StoryOf(const GameReview& review);

}  // namespace basil
