#include "engine/pgn/score_comment.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/io/line_reader.h"

namespace basil {
namespace {

using TextPair = std::pair<absl::string_view, absl::string_view>;
constexpr int kMaxValue = ReportedScore::kMaxValue;

// `unit` is in centipawns.
std::optional<ReportedScore> ParseScore(absl::string_view text, int unit) {
  double units = 0;
  if (!absl::SimpleAtod(text, &units) || !std::isfinite(units)) return {};
  const double value = std::clamp<double>(unit * units, -kMaxValue, kMaxValue);
  return {{ReportedScore::kCentipawns, static_cast<int>(std::lround(value))}};
}

std::optional<ReportedScore> ParseMate(absl::string_view text) {
  int moves = 0;
  if (!absl::SimpleAtoi(text, &moves)) return {};
  return {
      {ReportedScore::kMovesToMate, std::clamp(moves, -kMaxValue, kMaxValue)}};
}

// `text` is "0.17" or "#-3", perhaps followed by a comma and the depth.
std::optional<CommentScore> ParseEval(absl::string_view text, Color mover) {
  auto [number, depth_text] =
      TextPair(absl::StrSplit(absl::StripAsciiWhitespace(text), ','));
  // ChessBase gives whole centipawns, and always a depth.
  const bool centipawns =
      !depth_text.empty() && !absl::StrContains(number, '.');
  std::optional<ReportedScore> score =
      absl::ConsumePrefix(&number, "#")
          ? ParseMate(number)
          : ParseScore(number, centipawns ? 1 : 100);
  if (!score) return {};
  // "#0" has no sign: the move gave mate.
  if (*score == ReportedScore{ReportedScore::kMovesToMate, 0}) {
    score->value = mover == kWhite ? 1 : -1;
  }
  int depth = 0;
  if (!absl::SimpleAtoi(depth_text, &depth)) depth = 0;
  return {{.for_white = *score, .after_move = true, .depth = depth}};
}

// `text` starts with "+0.31/12" or "-M6/20". A sign or a point must mark it as
// a score, or "1/2" in a player's note would be one.
std::optional<CommentScore> ParseSearch(absl::string_view text, Color mover) {
  const size_t end = std::min(text.find_first_of(" \t\n,"), text.size());
  auto [number, depth_text] =
      TextPair(absl::StrSplit(text.substr(0, end), absl::MaxSplits('/', 1)));
  int depth = 0;
  if (number.find_first_of("+-.M#") == number.npos ||
      !absl::SimpleAtoi(depth_text, &depth)) {
    return {};
  }
  bool losing = absl::ConsumePrefix(&number, "-");
  const bool plus = absl::ConsumePrefix(&number, "+");
  const bool plies = absl::ConsumePrefix(&number, "M");
  const bool moves = absl::ConsumePrefix(&number, "#");
  if (moves) losing |= absl::ConsumePrefix(&number, "-");
  std::optional<ReportedScore> score =
      plies || moves ? ParseMate(number) : ParseScore(number, 100);
  if (!score || score->value < 0) return {};
  if (plies) score->value = std::max(1, (score->value + 1) / 2);
  // Fritz writes no plus sign, and whole seconds without a unit.
  const std::vector<absl::string_view> rest = SplitWords(text.substr(end));
  const bool fritz =
      !plus && !plies &&
      (!losing ||
       (!rest.empty() && std::ranges::all_of(rest[0], absl::ascii_isdigit)));
  const bool good_for_white = losing == (mover == kBlack && !fritz);
  return {{.for_white = good_for_white ? *score : -*score,
           .depth = depth,
           .side_assumed = !fritz}};
}

// 1 if neighbouring scores agree as they were read, -1 if they do once Black's
// are turned round, and 0 if that is unclear.
int Agreement(const std::vector<std::optional<ReportedScore>>& scores) {
  constexpr int kClearLead = 300;
  int agreeing = 0;
  int all = 0;
  for (size_t i = 1; i < scores.size(); ++i) {
    if (!scores[i - 1] || !scores[i]) continue;
    const int a = scores[i - 1]->Centipawns(kClearLead);
    const int b = scores[i]->Centipawns(kClearLead);
    const int shared = std::min({std::abs(a), std::abs(b), kClearLead});
    agreeing += (a > 0) == (b > 0) ? shared : -shared;
    all += shared;
  }
  if (std::abs(agreeing) < std::max(kClearLead, all / 2)) return 0;
  return agreeing > 0 ? 1 : -1;
}

}  // namespace

std::optional<CommentScore> ParseScoreComment(absl::string_view comment,
                                              Color mover) {
  constexpr absl::string_view kEval = "[%eval";
  if (const size_t at = comment.find(kEval); at != comment.npos) {
    comment.remove_prefix(at + kEval.size());
    return ParseEval(comment.substr(0, comment.find(']')), mover);
  }
  comment = absl::StripLeadingAsciiWhitespace(comment);
  const bool expects_moves = absl::StartsWith(comment, "(");
  if (expects_moves)
    comment = absl::StripLeadingAsciiWhitespace(
        comment.substr(comment.find(')') + 1));
  std::optional<CommentScore> score = ParseSearch(comment, mover);
  if (score) score->side_assumed &= expects_moves;
  return score;
}

GameScores ScoresOf(const PgnGame& game) {
  const std::vector<PgnMove>& moves = game.main_line.moves;
  GameScores scores = {std::vector<std::optional<ReportedScore>>(moves.size())};
  std::vector<size_t> doubtful;
  for (size_t ply = 0; ply < moves.size(); ++ply) {
    const Color mover = ply % 2 ? ~game.start.turn() : game.start.turn();
    for (const std::string& comment : moves[ply].comments) {
      const std::optional<CommentScore> score =
          ParseScoreComment(comment, mover);
      if (!score || ply + score->after_move == moves.size()) continue;
      scores.for_white[ply + score->after_move] = score->for_white;
      if (score->side_assumed && mover == kBlack &&
          score->for_white.value != 0 &&
          (doubtful.empty() || doubtful.back() != ply))
        doubtful.push_back(ply);
    }
  }
  const int agreement = Agreement(scores.for_white);
  for (const size_t ply : doubtful) {
    std::optional<ReportedScore>& score = scores.for_white[ply];
    if (agreement < 0) score = -*score;
    if (agreement == 0) score.reset();
  }
  scores.side_unknown = agreement == 0 && !doubtful.empty();
  return scores;
}

std::string EvalComment(ReportedScore for_white) {
  return for_white.unit == ReportedScore::kMovesToMate
             ? absl::StrFormat("[%%eval #%d]", for_white.value)
             : absl::StrFormat("[%%eval %.2f]", for_white.value / 100.0);
}

std::string SearchComment(ReportedScore for_mover, int depth) {
  const int value = for_mover.value;
  if (for_mover.unit == ReportedScore::kCentipawns) {
    return absl::StrFormat("%+.2f/%d", value / 100.0, depth);
  }
  return value > 0 ? absl::StrFormat("+M%d/%d", 2 * value - 1, depth)
                   : absl::StrFormat("-M%d/%d", -2 * value, depth);
}

}  // namespace basil
