// What the page asks of the C++ code, and gets back. core.js describes the
// fields.

#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "engine/game/game.h"
#include "nlohmann/json.hpp"

namespace basil::board_core {

using Json = nlohmann::json;
using Reply = absl::StatusOr<Json>;

// Requests name a move as UCI does in Chess960, and a null move as 0000.
absl::StatusOr<Move> ReadMove(const Position& position, const std::string& uci);
// From the fields `fen` and `moves`.
absl::StatusOr<Game> ReadGame(const Json& request);

Json WriteMove(const Position& position, Move move);
Json WriteLine(Position position, const std::vector<Move>& moves);

}  // namespace basil::board_core
