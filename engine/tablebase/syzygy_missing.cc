// A page cannot map files, and Fathom needs that.

#include "engine/tablebase/syzygy.h"

namespace basil {

absl::StatusOr<std::shared_ptr<const Tablebase>> OpenSyzygy(
    absl::string_view /*folders*/) {
  return absl::UnimplementedError(
      "tablebases are missing from the WebAssembly build");
}

}  // namespace basil
