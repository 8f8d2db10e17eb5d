#include "tools/board/core/analysis.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "eval/handcrafted/tapered.h"
#include "eval/models/models.h"
#include "eval/nnue/nnue.h"
#include "tools/review/analyst.h"
#include "tools/review/page_data.h"

namespace basil::board_core {
namespace {

// Scores and chances are White's.
Json LinesJson(const Engine& engine, const SearchResult& result) {
  const Position& position = engine.game().position();
  const int material = MaterialOf(position);
  Json lines = Json::array();
  for (const Line& line : result.lines) {
    const int score = ForSide(position.turn(), line.score);
    const auto [win, draw, loss] =
        line.certain_draw ? kCertainDraw
                          : engine.chances().Predict(score, material);
    const int shown = InReviewUnits(score, *engine.model(), position);
    lines.push_back({{"score", ScoreForPage(shown)},
                     {"chances", WinningChances(shown)},
                     {"outcomes", {win, draw, loss}},
                     {"moves", LineJson(position, line.moves)}});
  }
  return {{"depth", result.depth}, {"lines", lines}};
}

}  // namespace

Reply Think(Engine& engine, const Json& request, const SearchSignals& signals,
            const std::function<void(const Json&)>& report) {
  ASSIGN_OR_RETURN(Game game, ReadGame(request));
  engine.SetPosition(std::move(game));
  const int elo = request.value("elo", 0);
  RETURN_IF_ERROR(
      engine.SetOption("UCI_LimitStrength", elo ? "true" : "false"));
  if (elo) RETURN_IF_ERROR(engine.SetOption("UCI_Elo", absl::StrCat(elo)));

  Limits limits = {.lines = request.value("lines", 1)};
  if (request.contains("clock")) {
    limits.clock = Milliseconds(request.value("clock", 0));
    limits.increment = Milliseconds(request.value("increment", 0));
    limits.overhead = Milliseconds(100);
  } else {
    limits.move_time = Milliseconds(request.value("time", 0));
  }
  const SearchResult result = engine.Go(
      {limits}, signals,
      [&](const SearchResult& so_far) { report(LinesJson(engine, so_far)); });
  return LinesJson(engine, result);
}

Reply ExplainPosition(const Json& request) {
  ASSIGN_OR_RETURN(const Game game, ReadGame(request));
  const Position& position = game.position();
  static const std::shared_ptr<const Model> network = *LoadModel("nnue");
  static const std::shared_ptr<const Model> handcrafted =
      *LoadModel("handcrafted");

  Json worths = Json::object();
  for (const Square square :
       Squares(position.occupied() & ~position.pieces(kKing))) {
    const int worth = static_cast<const NnueModel&>(*network).PieceWorth(
        position.ToSetup(), square);
    worths[SquareName(square)] =
        InReviewUnits(worth, *network, position) / 100.0;
  }

  const Explanation explanation = handcrafted->Explain(position);
  const auto pawns = [&](int score) {
    return InReviewUnits(score, *handcrafted, position) / 100.0;
  };
  Json terms = Json::array();
  for (const Explanation::Row& row : explanation.rows) {
    const auto& [white, black] = row.sides;
    const int lead = Blend(white.middlegame - black.middlegame,
                           white.endgame - black.endgame, GamePhase(position));
    if (row.centipawns)
      terms.push_back(
          {{"group", row.group}, {"name", row.name}, {"lead", pawns(lead)}});
  }
  return Json{{"worths", worths},
              {"terms", terms},
              {"total", pawns(explanation.white_score)},
              {"notes", explanation.rows.empty() ? Json(explanation.notes)
                                                 : Json::array()}};
}

}  // namespace basil::board_core
