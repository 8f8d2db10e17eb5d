// The review's page is the viewer in page/, followed by these inert blocks of
// JSON. So it can be written a game at a time, and the browser parses a game's
// moves only when that game is opened. tools/lib/page/review.ts has the types.

#pragma once

#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "nlohmann/json.hpp"
#include "tools/review/game_review.h"
#include "tools/review/tally.h"

namespace basil {

// SAN, the squares emptied and the pieces put down, as in "O-O e1h1 Kg1Rf1".
// The viewer thus needs no rules of chess.
std::string MoveForPage(Position position, Move move);

// Such as "+0.35" or "#-2", from a score in the review's units.
std::string ScoreForPage(int white_score);

nlohmann::json LineJson(Position position, const std::vector<Move>& moves);
// For a move that has a mistake.
nlohmann::json LapseJson(const ReviewedMove& move);
nlohmann::json HeadingJson(const GameReview& review);
nlohmann::json BodyJson(const GameReview& review);
// `method` says how the games were searched.
nlohmann::json SummaryJson(const Tally& tally, absl::string_view title,
                           absl::string_view method);

std::string GameBlocks(const GameReview& review);

std::string SkippedGameBlock(absl::string_view message);

std::string SummaryBlock(const Tally& tally, absl::string_view title,
                         absl::string_view method);

}  // namespace basil
