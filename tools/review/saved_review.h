// A game's analysis as an entry of a journal, so that a review can be resumed.

#pragma once

#include "nlohmann/json.hpp"
#include "tools/review/game_review.h"

namespace basil {

nlohmann::json SaveAnalysis(const GameReview& review);

// Fills in what Analyst would. False if the entry is of another game.
[[nodiscard]] bool RestoreAnalysis(const nlohmann::json& entry,
                                   GameReview& review);

}  // namespace basil
