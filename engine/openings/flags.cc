#include "engine/openings/flags.h"

#include "engine/pgn/flags.h"
#include "engine/run/flags.h"

ABSL_FLAG(int, opening_plies, 0,
          "Cut each line of the openings after this many plies. 0 means whole "
          "lines, or 16 plies of a Polyglot book.");

namespace basil {

absl::StatusOr<OpeningFormat> OpeningFormatFromFlags() {
  OpeningFormat format;
  ASSIGN_OR_RETURN(format.dialect, PgnDialectFromFlags());
  ASSIGN_OR_RETURN(const int plies, FlagWithin(FLAGS_opening_plies, 0, 200));
  if (plies > 0) format.max_plies = plies;
  return format;
}

}  // namespace basil
