#include "engine/pgn/reader.h"

#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"

namespace basil {

PgnReader::PgnReader(LineReader lines, PieceLetters pieces)
    : lexer_(std::move(lines)), pieces_(std::move(pieces)) {}

std::optional<absl::StatusOr<PgnGame>> PgnReader::Next() {
  warning_.clear();
  std::vector<PgnToken> tokens;
  do {
    tokens = lexer_.NextGame();
    if (tokens.empty()) return std::nullopt;
  } while (!IsMeantAsGame(tokens));
  ++game_number_;
  ParsedGame parsed = ParseGame(tokens, pieces_);
  line_number_ = parsed.line_number;
  shortened_ = parsed.shortened;
  if (!parsed.game.ok())
    return absl::InvalidArgumentError(Located(parsed.game.status().message()));
  found_sound_game_ = true;
  if (!parsed.warning.empty()) warning_ = Located(parsed.warning);
  return std::move(parsed.game);
}

std::string PgnReader::Located(absl::string_view message) const {
  return absl::StrCat(lexer_.lines().name(), ":", line_number_, ": game ",
                      game_number_, ": ", message);
}

absl::Status PgnReader::status() const {
  absl::Status status = lexer_.lines().status();
  if (found_sound_game_) return status;
  if (game_number_ == 0)
    status.Update(absl::InvalidArgumentError(lexer_.lines().name() +
                                             ": holds no PGN game"));
  return lexer_.lines().Explain(status, FileKind::kPgn);
}

}  // namespace basil
