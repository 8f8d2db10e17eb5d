// What a chance brings its side, other than material. Each claim holds only if
// the other line lacks it, and most only if the score hinges on its move.

#pragma once

#include <optional>

#include "tools/review/inquiry.h"

namespace basil {

// If the move at `ply`, which makes `threat`, makes another one too.
std::optional<Claim> TwoThreatsAt(const Inquiry& inquiry,
                                  const Combination& line, int ply,
                                  const Threat& threat);

// An attack on the king, a passed pawn that runs, or two threats at once.
Claims AttackIn(const Inquiry& inquiry, const Chance& chance);

// What forces the other side's hand, or does it lasting harm.
Claims BlowIn(const Inquiry& inquiry, const Chance& chance);

// What says less, for want of anything better.
Claims ProgressIn(const Inquiry& inquiry, const Chance& chance);

}  // namespace basil
