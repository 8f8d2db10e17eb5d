// How the clock stood when each move was made, from a game's [%clk] comments.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/pgn/record.h"

namespace basil {

enum class Pace : uint8_t { kTimeTrouble, kHaste, kUnhurried };
inline constexpr std::array kPaceNames = {"In time trouble", "In haste",
                                          "Unhurried"};

// One for each move of the main line, or nothing where the clock is not known.
std::vector<std::optional<Pace>> PacesOf(const PgnGame& game);

}  // namespace basil
