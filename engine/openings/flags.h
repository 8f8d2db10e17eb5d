// --opening_plies, --pieces and --encoding, for each program that takes
// openings.

#pragma once

#include "engine/openings/openings.h"

namespace basil {

absl::StatusOr<OpeningFormat> OpeningFormatFromFlags();

}  // namespace basil
