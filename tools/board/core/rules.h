// The rules of chess. All of these answer at once.

#pragma once

#include "tools/board/core/request.h"

namespace basil::board_core {

// The legal moves, and whether the game is over.
Reply DescribePosition(const Json& request);
Reply Chess960Start(const Json& request);
Reply ReadTypedMove(const Json& request);

}  // namespace basil::board_core
