#include "tools/review/page_data.h"

#include <cmath>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "engine/notation/move_text.h"
#include "engine/search/score.h"
#include "nlohmann/json.hpp"
#include "tools/review/drawing.h"
#include "tools/review/story.h"

namespace basil {
namespace {

using Json = nlohmann::json;

double Tenths(double value) { return std::round(10 * value) / 10; }

// With no `<`, nothing in it can end the element.
std::string Block(absl::string_view kind, const Json& json) {
  const std::string text =
      json.dump(-1, ' ', false, Json::error_handler_t::replace);
  return absl::StrCat("<script type=application/json class=", kind, ">",
                      absl::StrReplaceAll(text, {{"<", "\\u003c"}}),
                      "</script>\n");
}

// A position of the game: the start, or the one after a move.
Json PlyJson(int white_score, const std::vector<std::string>& comments) {
  Json ply = {{"score", ScoreForPage(white_score)},
              {"chances", Tenths(WinningChances(white_score))}};
  if (!comments.empty()) ply["comment"] = absl::StrJoin(comments, " ");
  return ply;
}

Json PliesJson(const GameReview& review) {
  const PgnLine& record = review.game.main_line;
  Json plies =
      Json::array({PlyJson(review.start_white_score, record.comments)});
  for (size_t index = 0; const ReviewedMove& move : review.moves) {
    Json ply = PlyJson(move.white_score, record.moves[index++].comments);
    ply["move"] = MoveForPage(move.before, move.move);
    if (move.mistake) ply["lapse"] = LapseJson(move);
    if (move.merit) ply["merit"] = *move.merit;
    plies.push_back(ply);
  }
  return plies;
}

Json SideJson(const GameReview& review, Color side) {
  SideTotals totals;
  totals.Add(review, side);
  const std::optional<double> accuracy = review.AccuracyOf(side);
  return {{"name", review.Player(side)},
          {"elo", review.Tag(side == kWhite ? "WhiteElo" : "BlackElo")},
          {"accuracy", accuracy ? Json(Tenths(*accuracy)) : Json()},
          {"counts", review.judged[side] ? Json(totals.mistakes) : Json()}};
}

Json TotalsJson(absl::string_view opening, Color side,
                const SideTotals& totals) {
  return {{"opening", std::string(opening)},
          {"color", side},
          {"games", totals.games},
          {"results", {totals.wins, totals.draws, totals.losses}},
          {"moves", totals.moves},
          {"counts", totals.mistakes}};
}

Json HabitJson(const Habit& habit) {
  Json examples = Json::array();
  for (const Habit::Example& example : habit.examples) {
    examples.push_back({{"game", example.game},
                        {"ply", example.plies},
                        {"label", example.label},
                        {"reason", example.reason}});
  }
  return {{"name", habit.name()},
          {"cause", habit.cause},
          {"count", habit.count},
          {"games", habit.games},
          {"points", Tenths(habit.points)},
          {"examples", examples},
          {"trend", habit.trend}};
}

}  // namespace

std::string MoveForPage(Position position, Move move) {
  if (!move) return "--";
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
  return text;
}

std::string ScoreForPage(int white_score) {
  if (std::abs(white_score) == kMate) return "mate";
  const ReportedScore score = AsReported(white_score);
  return score.unit == ReportedScore::kMovesToMate
             ? absl::StrCat("#", score.value)
             : absl::StrFormat("%+.2f", score.value / 100.0);
}

Json LineJson(Position position, const std::vector<Move>& moves) {
  Json steps = Json::array();
  for (const Move move : moves) {
    steps.push_back(MoveForPage(position, move));
    PlayOrPass(position, move);
  }
  return steps;
}

Json LapseJson(const ReviewedMove& move) {
  const Mistake& mistake = *move.mistake;
  const Drawing drawing = DrawingOf(move.before, mistake.reason.claims);
  Json named = Json::array();
  for (const auto& [piece, square, plies] : drawing.pieces)
    named.push_back(PieceLetter(piece) + SquareName(square));
  Json rays = Json::array();
  for (const auto& [from, to] : drawing.rays)
    rays.push_back(SquareName(from) + SquareName(to));
  return {{"severity", mistake.severity},
          {"cause", mistake.reason.cause},
          {"phase", move.phase},
          {"pace", move.pace ? Json(*move.pace) : Json()},
          {"reason", mistake.reason.text},
          {"drawing",
           {{"line", LineJson(move.before, drawing.line)},
            {"plies", drawing.plies},
            {"named", named},
            {"rays", rays}}},
          {"better", LineJson(move.before, mistake.better)},
          {"refutation",
           LineJson(move.before.After(move.move), mistake.refutation)}};
}

Json HeadingJson(const GameReview& review) {
  return {{"number", review.number},
          {"event", review.Tag("Event")},
          {"opening", review.Opening()},
          {"date", review.Tag("Date")},
          {"result", std::string(ResultText(review.game.result))},
          {"sides",
           Json::array({SideJson(review, kWhite), SideJson(review, kBlack)})}};
}

Json BodyJson(const GameReview& review) {
  return {{"fen", ToFen(review.game.start)},
          {"story", StoryOf(review)},
          {"plies", PliesJson(review)}};
}

Json SummaryJson(const Tally& tally, absl::string_view title,
                 absl::string_view method) {
  Json summary = {{"title", std::string(title)},
                  {"method", std::string(method)}};
  for (size_t i = 0; i < kPhaseNames.size(); ++i) {
    summary["phases"].push_back({{"name", kPhaseNames[i]},
                                 {"moves", tally.moves_by_phase[i]},
                                 {"counts", tally.by_phase[i]}});
  }
  for (size_t i = 0; i < kCauseNames.size(); ++i) {
    summary["causes"].push_back(
        {{"name", kCauseNames[i]}, {"counts", tally.by_cause[i]}});
  }
  for (size_t i = 0; i < kPaceNames.size(); ++i) {
    summary["paces"].push_back({{"name", kPaceNames[i]},
                                {"moves", tally.moves_by_pace[i]},
                                {"counts", tally.by_pace[i]}});
  }
  for (const MeritInfo& merit : kMerits) {
    summary["merits"].push_back({{"name", merit.name},
                                 {"nag", merit.nag},
                                 {"sentence", merit.sentence}});
  }
  for (const Color side : kColors)
    summary["colors"].push_back(TotalsJson("", side, tally.by_color[side]));
  summary["openings"] = Json::array();
  for (const OpeningGroup& group : tally.openings.Groups()) {
    Json row = TotalsJson(group.Title(), group.side, group.totals);
    row.update({{"numbers", group.games}, {"trouble", group.trouble}});
    summary["openings"].push_back(row);
  }
  summary["habits"] = Json::array();
  for (const Habit& habit : tally.habits.Costliest())
    summary["habits"].push_back(HabitJson(habit));
  if (tally.habits.games() > 0 && summary["habits"].empty())
    summary["noPattern"] = Habits::kNoPattern;
  return summary;
}

std::string GameBlocks(const GameReview& review) {
  return Block("game-heading", HeadingJson(review)) +
         Block("game-body", BodyJson(review));
}

std::string SkippedGameBlock(absl::string_view message) {
  return Block("skipped-game", std::string(message));
}

std::string SummaryBlock(const Tally& tally, absl::string_view title,
                         absl::string_view method) {
  return Block("summary", SummaryJson(tally, title, method));
}

}  // namespace basil
