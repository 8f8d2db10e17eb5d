#include "tools/book/list.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/io/line_reader.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

absl::StatusOr<Game> PlayOut(absl::string_view fen, absl::string_view moves) {
  Position start = Position::Start();
  if (!fen.empty()) {
    ASSIGN_OR_RETURN(start, ParseFen(fen));
  }
  Game game(start);
  for (const absl::string_view word : SplitWords(moves)) {
    const absl::string_view text = WithoutMoveNumber(word);
    if (text.empty()) continue;
    ASSIGN_OR_RETURN(const Move move, ParseSan(game.position(), text));
    game.Play(move);
  }
  return game;
}

}  // namespace

absl::StatusOr<std::string> ListBookMoves(const Book& book,
                                          absl::string_view fen,
                                          absl::string_view moves) {
  ASSIGN_OR_RETURN(const Game game, PlayOut(fen, moves));
  std::string text = absl::StrFormat("Fen: %s\nKey: %016x\n",
                                     ToFen(game.position()), PolyglotKey(game));
  const std::vector<BookMove> listed = book.Moves(game);
  if (listed.empty()) return text + "The book has no move here.\n";
  int64_t total = 0;
  for (const BookMove& entry : listed) total += entry.weight;
  text += "Move     Weight   Share\n";
  for (const auto [move, weight] : listed) {
    absl::StrAppendFormat(&text, "%-7s %7d  %5.1f%%\n",
                          ToSan(game.position(), move), weight,
                          100.0 * weight / std::max<int64_t>(total, 1));
  }
  return text;
}

}  // namespace basil
