// What the page asks of the C++ code, and gets back. ../core.ts describes the
// fields.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/game/game.h"
#include "nlohmann/json.hpp"

namespace basil::board_core {

using Json = nlohmann::json;
using Reply = absl::StatusOr<Json>;

// Moves cross in both directions as MoveForPage writes them.
absl::StatusOr<Move> ReadMove(const Position& position,
                              const std::string& text);
// From the fields `fen` and `moves`.
absl::StatusOr<Game> ReadGame(const Json& request);

}  // namespace basil::board_core
