// The start positions in a file of openings, whatever its format:
//
// - EPD or FEN lines, each perhaps followed by `moves` and some moves;
// - PGN, where each game's main line leads to an opening;
// - a Polyglot book, where each line of moves with some weight does.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/board/position.h"
#include "engine/io/byte_stream.h"
#include "engine/pgn/reader.h"

namespace basil {

struct OpeningFormat {
  static constexpr int kDefaultBookPlies = 16;

  PgnDialect dialect = {};
  // Longer lines are cut. Without it, only a book's are, at kDefaultBookPlies.
  std::optional<int> max_plies = {};
};

// An error from it stops the reading, and comes back with the file and line.
using OpeningVisitor = std::function<absl::Status(const Position&)>;

// Takes all that OpenText does. It is in //engine/openings:opening_file, so
// that the engine does not link libarchive.
absl::Status ForEachOpening(const std::string& path,
                            const OpeningFormat& format,
                            const OpeningVisitor& visit);
absl::Status ForEachTextOpening(LineReader lines, const OpeningFormat& format,
                                const OpeningVisitor& visit);
// Lines that end the game are left out.
absl::Status ForEachBookOpening(ByteStream bytes, const OpeningFormat& format,
                                const OpeningVisitor& visit);

// A visitor that appends to `openings`.
OpeningVisitor CollectInto(std::vector<Position>& openings);

}  // namespace basil
