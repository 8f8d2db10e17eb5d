#include "engine/pgn/flags.h"

#include "engine/base/status_macros.h"
#include "engine/run/encoding_flag.h"

ABSL_FLAG(
    std::string, pieces, "KQRBN",
    "The letters that moves use for king, queen, rook, bishop and knight: "
    "KDTLS in German, RDTFC in French, or between commas, as in Кр,Ф,Л,С,К.");

namespace basil {

absl::StatusOr<PgnDialect> PgnDialectFromFlags() {
  PgnDialect dialect = {.encoding = absl::GetFlag(FLAGS_encoding)};
  ASSIGN_OR_RETURN(dialect.pieces,
                   PieceLetters::Parse(absl::GetFlag(FLAGS_pieces)));
  return dialect;
}

}  // namespace basil
