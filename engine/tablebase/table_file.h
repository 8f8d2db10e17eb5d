// Finds Syzygy files and checks their headers. Fathom checks almost nothing,
// and a bad header makes it write out of bounds or recurse without end.

#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/board/types.h"

namespace basil {

struct TableFile {
  std::string path;
  bool is_wdl;                // Or else DTZ.
  std::vector<Piece> pieces;  // As its name lists them, White's first.
};

// `folders` are separated by colons. Each must exist, and one of them must hold
// a WDL table.
absl::StatusOr<std::vector<TableFile>> FindTableFiles(
    absl::string_view folders);

// Reads only the two ends of the file, since a set may run to terabytes.
absl::Status CheckTableFile(const TableFile& table);

}  // namespace basil
