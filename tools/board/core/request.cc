#include "tools/board/core/request.h"

#include "engine/base/status_macros.h"
#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"
#include "tools/review/page_data.h"

namespace basil::board_core {

absl::StatusOr<Move> ReadMove(const Position& position,
                              const std::string& uci) {
  return uci == "0000" && !position.InCheck() ? kNoMove
                                              : ParseUciMove(position, uci);
}

absl::StatusOr<Game> ReadGame(const Json& request) {
  ASSIGN_OR_RETURN(Position position, ParseFen(request.value("fen", "")));
  Game game(position);
  for (const Json& uci : request.value("moves", Json::array())) {
    ASSIGN_OR_RETURN(const Move move, ReadMove(position, uci));
    PlayOrPass(position, move);
    if (move) {
      game.Play(move);
    } else {
      game = Game(position);
    }
  }
  return game;
}

Json WriteMove(const Position& position, Move move) {
  return {{"uci", ToUci(move, Variant::kChess960)},
          {"text", MoveForPage(position, move)}};
}

Json WriteLine(Position position, const std::vector<Move>& moves) {
  Json line = Json::array();
  for (const Move move : moves) {
    line.push_back(WriteMove(position, move));
    PlayOrPass(position, move);
  }
  return line;
}

}  // namespace basil::board_core
