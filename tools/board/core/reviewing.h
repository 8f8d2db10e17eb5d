// A review in steps, so that the page can share out the games, stop and resume.

#pragma once

#include "engine/search/limits.h"
#include "tools/board/core/request.h"

namespace basil::board_core {

// Each sound game of a file as a PGN of its own, and the faults of the others.
Reply SplitGames(const Json& request);
// The analysis of one game, for both sides.
Reply AnalyseGame(const Json& request, const SearchSignals& signals);
// The review's page and PGN for the games that have been analysed, and the
// mistakes as puzzles.
Reply WriteReport(const Json& request);

// Null for a move that is good enough, or else its reason and refutation.
Reply JudgeAnswer(const Json& request, const SearchSignals& signals);

}  // namespace basil::board_core
