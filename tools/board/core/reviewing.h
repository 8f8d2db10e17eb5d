// A review in steps, so that the page can share out the games, stop and resume.

#pragma once

#include "engine/search/limits.h"
#include "tools/board/core/request.h"

namespace basil::board_core {

// The analysis of one game, for both sides, as it is stored.
Reply AnalyseGame(const Json& request, const SearchSignals& signals);

// These read stored analyses.

// Each side's accuracy and counts, and the mistakes as puzzles.
Reply DigestReview(const Json& request);
// The data that the review's page would hold.
Reply DescribeReviews(const Json& request);
// The page itself, and the annotated PGN.
Reply ExportReviews(const Json& request);

// Null for a move that is good enough, or else what is wrong with it.
Reply JudgeOneMove(const Json& request, const SearchSignals& signals);

}  // namespace basil::board_core
