// --pieces and --encoding, for each program that reads PGN.

#pragma once

#include "absl/status/statusor.h"
#include "engine/pgn/reader.h"

namespace basil {

absl::StatusOr<PgnDialect> PgnDialectFromFlags();

}  // namespace basil
