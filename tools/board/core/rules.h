// The rules, and games as text. All of these answer at once.

#pragma once

#include "tools/board/core/request.h"

namespace basil::board_core {

// The legal moves, and whether the game is over.
Reply DescribePosition(const Json& request);
Reply Chess960Start(const Json& request);
Reply ReadTypedMove(const Json& request);

// Between a FEN or a PGN and a tree of moves. The tree is a flat list, in which
// each move names its parent, and a parent's first child is the main one.
Reply ReadTree(const Json& request);
Reply WriteTree(const Json& request);

}  // namespace basil::board_core
