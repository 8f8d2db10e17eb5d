// Streams the games of a PGN file, one in memory at a time. A bad game is
// named and skipped, and the next one is read as if nothing had happened:
//
//   ASSIGN_OR_RETURN(PgnReader reader, PgnReader::Open(path));
//   while (std::optional<absl::StatusOr<PgnGame>> game = reader.Next()) {
//     if (game->ok()) Use(**game); else Warn(game->status());
//   }
//   return reader.status();

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/io/line_reader.h"
#include "engine/notation/typography.h"
#include "engine/pgn/lexer.h"
#include "engine/pgn/parser.h"
#include "engine/pgn/record.h"

namespace basil {

// How a file departs from standard PGN, where that cannot be seen from the
// file.
struct PgnDialect {
  std::string encoding = {};  // As OpenText takes it.
  PieceLetters pieces = {};
};

class PgnReader {
 public:
  // A game beyond any of these is refused.
  static constexpr size_t kMaxGameBytes = PgnLexer::kMaxGameBytes;
  static constexpr size_t kMaxTags = PgnLexer::kMaxTags;
  static constexpr int kMaxVariationDepth = ParsedGame::kMaxVariationDepth;

  // Takes all that OpenText does.
  static absl::StatusOr<PgnReader> Open(const std::string& path,
                                        const PgnDialect& dialect = {});
  explicit PgnReader(LineReader lines, PieceLetters pieces = {});

  // The next game, or "FILE:LINE: game N: cause" if it is broken or of another
  // variant than chess and Chess960. Nothing at the end: see status().
  std::optional<absl::StatusOr<PgnGame>> Next();

  // Of the game last returned, counting from 1.
  int64_t game_number() const { return game_number_; }
  // "FILE:LINE: game N: cause" if that game could be read, but has a stray
  // token or an illegal move, or seems to be cut short or to have the wrong
  // result. Otherwise empty.
  const std::string& warning() const { return warning_; }
  // Whether its main line ends early, at the flaw that the warning names.
  bool shortened() const { return shortened_; }

  // "FILE:LINE: game N: message", for that game.
  std::string Located(absl::string_view message) const;

  // After the end: an error if the file could not be read on, or held no game.
  absl::Status status() const;

 private:
  PgnLexer lexer_;
  PieceLetters pieces_;
  int64_t game_number_ = 0;
  int64_t line_number_ = 0;
  bool found_sound_game_ = false;
  std::string warning_;
  bool shortened_ = false;
};

}  // namespace basil
