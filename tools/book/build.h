// Makes a Polyglot book from files of games.

#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "engine/pgn/reader.h"

namespace basil {

struct BookRecipe {
  // PGN and .pb files, and folders of them.
  std::vector<std::string> paths;
  std::string out;
  int plies = 20;  // Of each game.
  int min_games = 1;
  PgnDialect dialect = {};
  bool force = false;  // As in OverwritePolicy.
};

// Writes the whole book or nothing. Tells `log` of each game that it skips.
absl::Status BuildBook(const BookRecipe& recipe, std::ostream& log);

}  // namespace basil
