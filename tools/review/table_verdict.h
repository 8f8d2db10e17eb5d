// What the tablebases say of a position and of a move.

#pragma once

#include <optional>
#include <vector>

#include "engine/tablebase/tablebase.h"
#include "tools/review/reason.h"

namespace basil {

// For the mover, under the fifty-move rule as far as the tables can tell.
std::optional<Wdl> TableResult(const Tablebase& tables,
                               const Position& position);

// For the side that makes `move`.
std::optional<Wdl> TableResultAfter(const Tablebase& tables, Game game,
                                    Move move);

// Those of `moves` that have the best result, or all if one's is unknown.
std::vector<Move> BestByTables(const Tablebase& tables, const Game& game,
                               const std::vector<Move>& moves);

// The nearest score to `score` that agrees with `result`.
int ScoreWithin(Wdl result, int score);

// `after` must be worse than `before`.
Claim ResultThrownAway(Wdl before, Wdl after);

}  // namespace basil
