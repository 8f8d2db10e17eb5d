// The review's page is the viewer in page/, followed by these inert blocks of
// JSON. So it can be written a game at a time, and the browser parses a game's
// moves only when that game is opened.

#pragma once

#include <string>

#include "absl/strings/string_view.h"
#include "tools/review/game_review.h"
#include "tools/review/tally.h"

namespace basil {

// SAN, the squares emptied and the pieces put down, as in "O-O e1h1 Kg1Rf1".
// The viewer thus needs no rules of chess.
std::string MoveForPage(Position position, Move move);

// Such as "+0.35" or "#-2", from a score in the review's units.
std::string ScoreForPage(int white_score);

std::string GameBlocks(const GameReview& review);

std::string SkippedGameBlock(absl::string_view message);

// `method` says how the games were searched.
std::string SummaryBlock(const Tally& tally, absl::string_view title,
                         absl::string_view method);

}  // namespace basil
