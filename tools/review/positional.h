// Claims about mistakes that cost no material at once. Each holds only if the
// line uses what it names, or if the score returns once that is repaired.

#pragma once

#include "tools/review/inquiry.h"

namespace basil {

// Only an attack on a king, or a passed pawn that runs.
Claims AttackClaims(const Inquiry& inquiry);

Claims PositionalClaims(const Inquiry& inquiry);

}  // namespace basil
