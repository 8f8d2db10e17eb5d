#include "tools/review/page_data.h"

#include <cmath>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/notation/move_text.h"
#include "engine/search/score.h"
#include "tools/review/text.h"

namespace basil {
namespace {

using Json = std::string;
using JsonFields = std::vector<std::pair<absl::string_view, Json>>;

Json JsonNumber(double value) { return absl::StrFormat("%.1f", value); }

template <typename Items>
Json JsonArray(const Items& items) {
  return absl::StrCat("[", absl::StrJoin(items, ","), "]");
}

Json JsonObject(const JsonFields& fields) {
  const auto append = [](std::string* out, const auto& field) {
    absl::StrAppend(out, "\"", field.first, "\":", field.second);
  };
  return absl::StrCat("{", absl::StrJoin(fields, ",", append), "}");
}

std::string Block(absl::string_view kind, const Json& json) {
  return absl::StrCat("<script type=application/json class=", kind, ">", json,
                      "</script>\n");
}

// SAN, the squares emptied and the pieces put down, as in "O-O e1h1 Kg1Rf1".
// The viewer thus needs no rules of chess.
Json MoveJson(Position position, Move move) {
  if (!move) return JsonString("--");
  std::string text = ToSan(position, move) + " ";
  const PieceChanges changes = position.Play(move);
  for (int i = 0; i < changes.removed_count; ++i) {
    text += SquareName(changes.removed[i].square);
  }
  text += ' ';
  for (int i = 0; i < changes.added_count; ++i) {
    text += PieceLetter(changes.added[i].piece);
    text += SquareName(changes.added[i].square);
  }
  return JsonString(text);
}

Json LineJson(Position position, const std::vector<Move>& moves) {
  std::vector<Json> steps;
  for (const Move move : moves) {
    steps.push_back(MoveJson(position, move));
    position.Play(move);
  }
  return JsonArray(steps);
}

Json LapseJson(const ReviewedMove& move) {
  const Lapse& lapse = *move.lapse;
  return JsonObject(
      {{"severity", absl::StrCat(static_cast<int>(lapse.severity))},
       {"reason", JsonString(lapse.reason.text)},
       {"better", LineJson(move.before, lapse.better)},
       {"refutation",
        LineJson(move.before.After(move.move), lapse.refutation)}});
}

std::string ScoreText(int white_score) {
  if (std::abs(white_score) == kMate) return "mate";
  const ReportedScore score = AsReported(white_score);
  return score.unit == ReportedScore::kMovesToMate
             ? absl::StrCat("#", score.value)
             : absl::StrFormat("%+.2f", score.value / 100.0);
}

// A position of the game: the start, or the one after a move.
JsonFields PlyFields(int white_score,
                     const std::vector<std::string>& comments) {
  JsonFields fields = {{"score", JsonString(ScoreText(white_score))},
                       {"chances", JsonNumber(WinningChances(white_score))}};
  if (!comments.empty()) {
    fields.emplace_back("comment", JsonString(absl::StrJoin(comments, " ")));
  }
  return fields;
}

Json PliesJson(const GameReview& review) {
  const PgnLine& record = review.game.main_line;
  std::vector<Json> plies = {
      JsonObject(PlyFields(review.start_white_score, record.comments))};
  for (size_t ply = 0; ply < review.moves.size(); ++ply) {
    const ReviewedMove& move = review.moves[ply];
    JsonFields fields = PlyFields(move.white_score, record.moves[ply].comments);
    fields.emplace_back("move", MoveJson(move.before, move.move));
    if (move.lapse) fields.emplace_back("lapse", LapseJson(move));
    plies.push_back(JsonObject(fields));
  }
  return JsonArray(plies);
}

Json SideJson(const GameReview& review, Color side) {
  LapseCounts counts = {};
  for (const ReviewedMove& move : review.moves) {
    if (move.lapse && move.before.turn() == side) {
      ++counts[static_cast<int>(move.lapse->severity)];
    }
  }
  const std::optional<double> accuracy = review.AccuracyOf(side);
  return JsonObject(
      {{"name", JsonString(review.Player(side))},
       {"elo",
        JsonString(review.Tag(side == kWhite ? "WhiteElo" : "BlackElo"))},
       {"accuracy", accuracy ? JsonNumber(*accuracy) : "null"},
       {"counts", review.judged[side] ? JsonArray(counts) : "null"}});
}

}  // namespace

std::string GameBlocks(const GameReview& review) {
  const Json heading =
      JsonObject({{"number", absl::StrCat(review.number)},
                  {"event", JsonString(review.Tag("Event"))},
                  {"date", JsonString(review.Tag("Date"))},
                  {"result", JsonString(ResultText(review.game.result))},
                  {"sides", JsonArray(std::array{SideJson(review, kWhite),
                                                 SideJson(review, kBlack)})}});
  const Json body = JsonObject({{"fen", JsonString(ToFen(review.game.start))},
                                {"plies", PliesJson(review)}});
  return Block("game-heading", heading) + Block("game-body", body);
}

std::string SkippedGameBlock(absl::string_view message) {
  return Block("skipped-game", JsonString(message));
}

std::string SummaryBlock(const Tally& tally, absl::string_view title,
                         absl::string_view method) {
  std::vector<Json> phases;
  for (size_t i = 0; i < kPhaseNames.size(); ++i) {
    phases.push_back(
        JsonObject({{"name", JsonString(kPhaseNames[i])},
                    {"moves", absl::StrCat(tally.moves_by_phase[i])},
                    {"counts", JsonArray(tally.by_phase[i])}}));
  }
  std::vector<Json> causes;
  for (size_t i = 0; i < kCauseNames.size(); ++i) {
    causes.push_back(JsonObject({{"name", JsonString(kCauseNames[i])},
                                 {"counts", JsonArray(tally.by_cause[i])}}));
  }
  return Block("summary", JsonObject({{"title", JsonString(title)},
                                      {"method", JsonString(method)},
                                      {"phases", JsonArray(phases)},
                                      {"causes", JsonArray(causes)}}));
}

}  // namespace basil
