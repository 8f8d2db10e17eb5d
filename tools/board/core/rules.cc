#include "tools/board/core/rules.h"

#include <string>

#include "absl/strings/ascii.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/record.h"
#include "tools/review/page_data.h"

namespace basil::board_core {

Reply DescribePosition(const Json& request) {
  ASSIGN_OR_RETURN(const Game game, ReadGame(request));
  const Position& position = game.position();
  Json legal = Json::array();
  for (const Move move : LegalMoves(position))
    legal.push_back(MoveForPage(position, move));
  Json reply = {{"fen", ToFen(position)}, {"legal", legal}};
  reply["opponentCanMate"] = HasMatingMaterial(position, ~position.turn());
  if (const std::optional<Outcome> outcome = game.outcome()) {
    reply["outcome"] = {{"result", std::string(ResultText(outcome->result))},
                        {"ending", EndingName(outcome->ending)}};
  }
  return reply;
}

Reply Chess960Start(const Json& request) {
  ASSIGN_OR_RETURN(const Position start,
                   Position::FromSetup(Chess960Setup(
                       request.value("number", 0U) % kChess960Count)));
  return Json(ToFen(start));
}

Reply ReadTypedMove(const Json& request) {
  ASSIGN_OR_RETURN(const Game game, ReadGame(request));
  const std::string text = request.at("text");
  ASSIGN_OR_RETURN(
      const Move move,
      ParseSan(game.position(),
               WithoutMoveNumber(absl::StripAsciiWhitespace(text))));
  return Json(MoveForPage(game.position(), move));
}

}  // namespace basil::board_core
