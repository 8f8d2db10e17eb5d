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

// `word` is "+0.31/12" or "-M6/20". A sign or a point must mark it as a score,
// or "1/2" in a player's note would be one.
std::optional<CommentScore> ParseSearch(absl::string_view word, Color mover) {
  auto [number, depth_text] =
      TextPair(absl::StrSplit(word, absl::MaxSplits('/', 1)));
  int depth = 0;
  if (number.find_first_of("+-.M") == number.npos ||
      !absl::SimpleAtoi(depth_text, &depth)) {
    return {};
  }
  const bool losing = absl::ConsumePrefix(&number, "-");
  absl::ConsumePrefix(&number, "+");
  const bool mate = absl::ConsumePrefix(&number, "M");
  std::optional<ReportedScore> score =
      mate ? ParseMate(number) : ParseScore(number, 100);
  if (!score || score->value < 0) return {};
  if (mate) score->value = std::max(1, (score->value + 1) / 2);
  const bool good_for_white = losing == (mover == kBlack);
  return {{.for_white = good_for_white ? *score : -*score, .depth = depth}};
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
  return ParseSearch(comment.substr(0, comment.find_first_of(" \t\n,")), mover);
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
