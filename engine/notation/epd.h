// Extended Position Description: a FEN, then operations such as
// `bm Nf3 e4; id "name";`. Test suites and opening books are files of them.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/board/position.h"
#include "engine/io/line_reader.h"

namespace basil {

struct EpdOperation {
  std::string opcode;                 // In lower case.
  std::vector<std::string> operands;  // Without their quotes.
};

struct Epd {
  // The first operation with this opcode, or null.
  const EpdOperation* Find(absl::string_view opcode) const;

  Position position;
  std::vector<EpdOperation> operations;
};

// Takes what suites really hold: move counters, `;D1 20` perft counts, commas
// between moves, a missing semicolon before a well-known opcode, and free text.
absl::StatusOr<Epd> ParseEpd(absl::string_view line);

// Whether a line of a file of positions is not meant as one: it is blank, a
// comment (#, // or ;), or, before the first position, a title.
bool IsFillerLine(absl::string_view line, bool before_first_position);

// Streams a file's records to `visit`. An error from either stops the reading
// and comes back with the file and line in front. So does a file with no
// record.
absl::Status ForEachEpd(const std::string& path,
                        const std::function<absl::Status(const Epd&)>& visit);
absl::Status ForEachEpd(LineReader reader,
                        const std::function<absl::Status(const Epd&)>& visit);

// The positions alone, as of an opening book.
absl::StatusOr<std::vector<Position>> ReadPositions(const std::string& path);
absl::StatusOr<std::vector<Position>> ReadPositions(LineReader reader);

}  // namespace basil
