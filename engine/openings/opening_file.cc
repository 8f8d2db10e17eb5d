#include <utility>

#include "engine/base/status_macros.h"
#include "engine/io/input.h"
#include "engine/openings/openings.h"

namespace basil {

absl::Status ForEachOpening(const std::string& path,
                            const OpeningFormat& format,
                            const OpeningVisitor& visit) {
  ASSIGN_OR_RETURN(ByteStream bytes, OpenInput(path));
  if (bytes.Kind() == FileKind::kBook)
    return ForEachBookOpening(std::move(bytes), format, visit);
  ASSIGN_OR_RETURN(LineReader lines,
                   ReadAsText(std::move(bytes), format.dialect.encoding));
  return ForEachTextOpening(std::move(lines), format, visit);
}

}  // namespace basil
