// The one place where claims become words.

#pragma once

#include "tools/review/reason.h"

namespace basil {

// `played` is the mistake, made in `position`. There must be a claim.
Reason ReasonFrom(const Position& position, Move played, Claims claims);

}  // namespace basil
