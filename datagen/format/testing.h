// Stored games for tests and benchmarks.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "datagen/format/stored_game.h"

namespace basil {

// `moves` are separated by spaces. Those beyond `white_scores` have no score.
StoredGame ScoredGame(const Position& start, absl::string_view moves,
                      const std::vector<int>& white_scores,
                      std::optional<Result> result);

// Seeded random moves and scores; every other game is Chess960.
std::vector<StoredGame> RandomGames(int count, int max_plies);

// A whole file: a header, then `games`.
std::string GameFileBytes(const std::vector<StoredGame>& games);

// Aborts on an error or damage.
std::vector<StoredGame> GamesIn(const std::string& path);

}  // namespace basil
