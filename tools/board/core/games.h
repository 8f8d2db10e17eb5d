// Games on their way into the library.

#pragma once

#include "tools/board/core/request.h"

namespace basil::board_core {

// Each sound game of a text as a PGN of its own, with what a list shows of it,
// and the faults of the others.
Reply SplitGames(const Json& request);

}  // namespace basil::board_core
