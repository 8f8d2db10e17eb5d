// Between a FEN or a PGN and a tree of moves. The tree is a flat list, in which
// each move names its parent, and a parent's first child is the main one.

#pragma once

#include "tools/board/core/request.h"

namespace basil::board_core {

Reply ReadFen(const Json& request);
// The first game of the text.
Reply ReadTree(const Json& request);
Reply WriteTree(const Json& request);

}  // namespace basil::board_core
