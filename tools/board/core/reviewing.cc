#include "tools/board/core/reviewing.h"

#include <string>

#include "engine/base/status_macros.h"
#include "engine/pgn/reader.h"
#include "engine/pgn/writer.h"
#include "eval/models/models.h"
#include "tools/review/analyst.h"
#include "tools/review/annotation.h"
#include "tools/review/page/viewer.h"
#include "tools/review/page_data.h"
#include "tools/review/saved_review.h"

namespace basil::board_core {
namespace {

AnalysisSettings AnalysisSettingsOf(const Json& request) {
  return {.model = *LoadModel(kDefaultModel),
          .limits = {.nodes = request.at("nodes").get<uint64_t>()}};
}

absl::StatusOr<GameReview> ReadReview(const Json& game) {
  const std::string pgn = game.at("pgn");
  PgnReader reader(LineReader::FromText(pgn, "the stored game"));
  GameReview review = {.game = {}, .number = game.at("number")};
  ASSIGN_OR_RETURN(
      review.game,
      reader.Next().value_or(absl::DataLossError("a stored game is empty")));
  return review;
}

absl::Status RunAnalyst(const Json& request, const SearchSignals& signals,
                        GameReview& review) {
  const AnalysisSettings settings = AnalysisSettingsOf(request);
  return Analyst(settings, signals).Analyse(review)
             ? absl::OkStatus()
             : absl::CancelledError("stopped");
}

Json VerdictJson(const ReviewedMove& move) {
  return {{"move", WriteMove(move.before, move.move)},
          {"reason", move.mistake->reason.text},
          {"refutation",
           WriteLine(move.before.After(move.move), move.mistake->refutation)}};
}

void AddPuzzles(const GameReview& review, Json& puzzles) {
  for (const ReviewedMove& move : review.moves) {
    if (!move.mistake || move.mistake->severity == Severity::kInaccuracy)
      continue;
    puzzles.push_back(
        {{"fen", ToFen(move.before)},
         {"players",
          Json::array({review.Player(kWhite), review.Player(kBlack)})},
         {"played", VerdictJson(move)},
         {"better", WriteLine(move.before, move.mistake->better)}});
  }
}

}  // namespace

Reply SplitGames(const Json& request) {
  const std::string text = request.at("text");
  PgnReader reader(LineReader::FromText(text, request.at("name")));
  Json games = Json::array();
  Json skipped = Json::array();
  while (std::optional<absl::StatusOr<PgnGame>> game = reader.Next()) {
    if (!game->ok()) {
      skipped.push_back(std::string(game->status().message()));
      continue;
    }
    const GameReview review = {.game = **std::move(game)};
    games.push_back({{"pgn", ToPgn(review.game)},
                     {"number", reader.game_number()},
                     {"players", Json::array({review.Player(kWhite),
                                              review.Player(kBlack)})}});
  }
  if (!reader.status().ok())
    skipped.push_back(std::string(reader.status().message()));
  return Json{{"games", games}, {"skipped", skipped}};
}

Reply AnalyseGame(const Json& request, const SearchSignals& signals) {
  ASSIGN_OR_RETURN(GameReview review, ReadReview(request.at("game")));
  RETURN_IF_ERROR(RunAnalyst(request, signals, review));
  return SaveAnalysis(review);
}

Reply WriteReport(const Json& request) {
  std::string page(ViewerHtml());
  std::string annotated;
  Json puzzles = Json::array();
  Tally tally;
  for (const Json& game : request.at("games")) {
    ASSIGN_OR_RETURN(GameReview review, ReadReview(game));
    if (!game.contains("analysis") ||
        !RestoreAnalysis(game["analysis"], review) ||
        !review.JudgeOnly(request.value("player", ""))) {
      continue;
    }
    tally.Add(review);
    page += GameBlocks(review);
    annotated += ToPgn(Annotated(review));
    AddPuzzles(review, puzzles);
  }
  for (const Json& message : request.at("skipped"))
    page += SkippedGameBlock(message.get<std::string>());
  page += SummaryBlock(tally, request.value("title", ""),
                       MethodOf(AnalysisSettingsOf(request)));
  return Json{{"page", page}, {"annotated", annotated}, {"puzzles", puzzles}};
}

Reply JudgeAnswer(const Json& request, const SearchSignals& signals) {
  ASSIGN_OR_RETURN(const Game game, ReadGame(request));
  GameReview review;
  review.game.start = game.start();
  review.game.main_line.moves.push_back({game.moves().at(0)});
  RETURN_IF_ERROR(RunAnalyst(request, signals, review));
  return review.moves[0].mistake ? VerdictJson(review.moves[0]) : Json();
}

}  // namespace basil::board_core
