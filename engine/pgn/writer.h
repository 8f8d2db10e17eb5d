// Writes Portable Game Notation in the standard's export format.

#pragma once

#include <string>

#include "engine/pgn/record.h"

namespace basil {

// One game, ending in a blank line so that games can be joined. The seven
// required tags come first, filled in if missing, then the others in order.
//
// No text can break out of its place: tag values are escaped, control
// characters become spaces, and braces in a comment become parentheses.
std::string ToPgn(const PgnGame& game);

}  // namespace basil
