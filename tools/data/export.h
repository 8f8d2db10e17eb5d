// Writes games, or the positions in them, in another format.

#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>

#include "absl/status/status.h"
#include "datagen/format/positions.h"
#include "tools/data/scan.h"

namespace basil {

struct ExportOptions {
  std::string format;
  std::string out = {};
  // In a format of games, a position that is left out loses only its score.
  PositionFilter filter = {};
  // In place of the filter's. Unset, it is on for the formats of positions.
  std::optional<bool> quiet_only = std::nullopt;
  bool unique = false;  // Leaves out a position that has been written before.
  std::optional<uint64_t> shuffle_seed = std::nullopt;
  size_t shuffle_memory_bytes = size_t{512} << 20;
  bool force = false;  // As in OverwritePolicy.
};

// Writes all of `options.out` or none of it, and a summary on `log`.
absl::Status ExportGames(const DataSource& source, const ExportOptions& options,
                         std::ostream& log);

}  // namespace basil
