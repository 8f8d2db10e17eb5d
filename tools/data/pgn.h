// Stored games to and from PGN with engine scores in its comments.

#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "datagen/format/stored_game.h"
#include "engine/pgn/reader.h"

namespace basil {

// Scores are written as Cute Chess writes them, with a depth of zero.
std::string ToPgnText(const StoredGame& game);
// Whether a file that starts so holds such games.
bool IsExportedPgn(absl::string_view head);

// Stores the main lines of the files, and of the .pgn files in the folders, in
// `paths`. A game that cannot be read is named on `log` and skipped. Writes all
// of `out` or none of it.
absl::Status ImportPgn(const std::vector<std::string>& paths,
                       const std::string& out, std::ostream& log,
                       const PgnDialect& dialect = {}, bool force = false);

}  // namespace basil
