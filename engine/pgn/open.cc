// Apart from the rest of the reader, so that the engine does not link
// libarchive.

#include <utility>

#include "engine/base/status_macros.h"
#include "engine/io/input.h"
#include "engine/pgn/reader.h"

namespace basil {

absl::StatusOr<PgnReader> PgnReader::Open(const std::string& path,
                                          const PgnDialect& dialect) {
  ASSIGN_OR_RETURN(LineReader lines, OpenText(path, dialect.encoding));
  return PgnReader(std::move(lines), dialect.pieces);
}

}  // namespace basil
