#include "tools/board/core/reviewing.h"

#include <algorithm>
#include <functional>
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
          .limits = {.nodes = request.at("nodes").get<uint64_t>()},
          .giveaways_are_blunders = request.value("strict", false)};
}

absl::StatusOr<GameReview> ReadUnjudged(const Json& game) {
  const std::string pgn = game.at("pgn");
  PgnReader reader(LineReader::FromText(pgn, "the stored game"));
  GameReview review;
  ASSIGN_OR_RETURN(
      review.game,
      reader.Next().value_or(absl::DataLossError("a stored game is empty")));
  return review;
}

absl::StatusOr<GameReview> ReadReview(const Json& game) {
  ASSIGN_OR_RETURN(GameReview review, ReadUnjudged(game));
  if (!RestoreAnalysis(game.at("analysis"), review))
    return absl::DataLossError("the stored review is damaged");
  review.JudgeOnly(game.value("player", ""));
  return review;
}

// Numbers the games from 1, and leaves out those that are damaged.
Tally ForEachReview(const Json& request,
                    const std::function<void(const GameReview&)>& visit) {
  Tally tally;
  for (int64_t number = 0; const Json& game : request.at("games")) {
    ++number;
    absl::StatusOr<GameReview> review = ReadReview(game);
    if (!review.ok()) continue;
    review->number = number;
    tally.Add(*review);
    visit(*review);
  }
  return tally;
}

absl::Status RunAnalyst(const Json& request, const SearchSignals& signals,
                        GameReview& review) {
  const AnalysisSettings settings = AnalysisSettingsOf(request);
  return Analyst(settings, signals).Analyse(review)
             ? absl::OkStatus()
             : absl::CancelledError("stopped");
}

// The better line as far as it wins something, or else its first move.
std::vector<Move> SolutionOf(const Mistake& mistake) {
  const Claims& claims = mistake.reason.claims;
  const auto winning = std::ranges::find_if(claims, [&](const Claim& claim) {
    return !claim.line.empty() && claim.line[0] == mistake.better[0] &&
           (claim.kind == ClaimKind::kMate ||
            claim.kind == ClaimKind::kWinsMaterial ||
            claim.kind == ClaimKind::kWinsInstead);
  });
  if (winning == claims.end()) return {mistake.better[0]};
  std::vector<Move> line = winning->line;
  if (line.size() % 2 == 0) line.pop_back();
  return line;
}

}  // namespace

Reply AnalyseGame(const Json& request, const SearchSignals& signals) {
  ASSIGN_OR_RETURN(GameReview review, ReadUnjudged(request));
  RETURN_IF_ERROR(RunAnalyst(request, signals, review));
  return SaveAnalysis(review);
}

Reply DigestReview(const Json& request) {
  ASSIGN_OR_RETURN(const GameReview review, ReadReview(request));
  Json puzzles = Json::array();
  for (int ply = 0; const ReviewedMove& move : review.moves) {
    ++ply;
    if (!move.mistake || move.mistake->severity == Severity::kInaccuracy ||
        move.mistake->better.empty()) {
      continue;
    }
    const Mistake& mistake = *move.mistake;
    puzzles.push_back(
        {{"fen", ToFen(move.before)},
         {"ply", ply},
         {"kind", kCauseNames[static_cast<int>(mistake.reason.cause)]},
         {"played", MoveForPage(move.before, move.move)},
         {"reason", mistake.reason.text},
         {"refutation",
          LineJson(move.before.After(move.move), mistake.refutation)},
         {"better", LineJson(move.before, mistake.better)},
         {"solution", LineJson(move.before, SolutionOf(mistake))}});
  }
  return Json{{"sides", HeadingJson(review)["sides"]}, {"puzzles", puzzles}};
}

Reply DescribeReviews(const Json& request) {
  Json headings = Json::array();
  Json bodies = Json::array();
  const Tally tally = ForEachReview(request, [&](const GameReview& review) {
    headings.push_back(HeadingJson(review));
    bodies.push_back(BodyJson(review));
  });
  return Json{{"summary", SummaryJson(tally, "", "")},
              {"headings", headings},
              {"bodies", bodies}};
}

Reply ExportReviews(const Json& request) {
  std::string page(ViewerHtml());
  std::string annotated;
  const Tally tally = ForEachReview(request, [&](const GameReview& review) {
    page += GameBlocks(review);
    annotated += ToPgn(Annotated(review));
  });
  page += SummaryBlock(tally, request.value("title", ""),
                       MethodOf(AnalysisSettingsOf(request)));
  return Json{{"page", page}, {"annotated", annotated}};
}

Reply JudgeOneMove(const Json& request, const SearchSignals& signals) {
  GameReview review;
  ASSIGN_OR_RETURN(const Game game, ReadGame(request));
  review.game.start = game.position();
  ASSIGN_OR_RETURN(const Move move,
                   ReadMove(game.position(), request.at("move")));
  review.game.main_line.moves.push_back({move});
  RETURN_IF_ERROR(RunAnalyst(request, signals, review));
  return review.moves[0].mistake ? LapseJson(review.moves[0]) : Json();
}

}  // namespace basil::board_core
