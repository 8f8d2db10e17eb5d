// King and pawn against king, solved exactly.

#pragma once

#include "engine/board/types.h"

namespace basil {

// Whether White, who has the pawn, wins. False for an illegal position. The
// first call solves the ending, in about a millisecond.
bool WhiteWinsKpk(Square white_king, Square pawn, Square black_king,
                  Color turn);

}  // namespace basil
