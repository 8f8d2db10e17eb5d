// Claims about material: what a move loses or fails to win, and how.

#pragma once

#include "tools/review/inquiry.h"

namespace basil {

struct MaterialClaims {
  Claims claims;
  // Whether the material is enough to account for the score that was lost.
  bool sufficient = false;
};

MaterialClaims TacticalClaims(const Inquiry& inquiry);

// The better move is a check or capture, and the played capture follows it.
Claims InBetweenMove(const Inquiry& inquiry);

// The same capture follows both moves, and only the better one can take back.
Claims MissingRecapture(const Inquiry& inquiry);

// The better move takes a piece for nothing, and the other line never does.
Claims PieceNotTaken(const Inquiry& inquiry);

// The move offers material, and what comes back later is not enough.
Claims UnsoundSacrifice(const Inquiry& inquiry);

}  // namespace basil
