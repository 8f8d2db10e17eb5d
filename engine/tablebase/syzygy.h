// Ronald de Man's Syzygy tables, read by the Fathom library.

#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/tablebase/tablebase.h"

namespace basil {

// `folders` are separated by colons, or on Windows by semicolons. Refuses them
// all if one is missing, or if a table is plainly damaged; an earlier Tablebase
// then stays good. Fathom holds one set of tables a process, so after success
// an earlier one must not be used.
absl::StatusOr<std::shared_ptr<const Tablebase>> OpenSyzygy(
    absl::string_view folders);

}  // namespace basil
