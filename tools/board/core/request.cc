#include "tools/board/core/request.h"

#include "engine/base/status_macros.h"
#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/record.h"

namespace basil::board_core {

absl::StatusOr<Move> ReadMove(const Position& position,
                              const std::string& text) {
  const std::string san = text.substr(0, text.find(' '));
  return san == "--" && !position.InCheck() ? kNoMove : ParseSan(position, san);
}

absl::StatusOr<Game> ReadGame(const Json& request) {
  ASSIGN_OR_RETURN(Position position, ParseFen(request.value("fen", "")));
  Game game(position);
  for (const Json& text : request.value("moves", Json::array())) {
    ASSIGN_OR_RETURN(const Move move, ReadMove(position, text));
    PlayOrPass(position, move);
    if (move) {
      game.Play(move);
    } else {
      game = Game(position);
    }
  }
  return game;
}

}  // namespace basil::board_core
