// The claims that endgame books make: the rule of the square, the opposition,
// zugzwang, and trading into the wrong pawn ending.

#pragma once

#include "tools/review/inquiry.h"

namespace basil {

Claims EndingClaims(const Inquiry& inquiry);

}  // namespace basil
