#include "datagen/foreign/labelled_line.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "engine/notation/epd.h"
#include "engine/notation/fen.h"

namespace basil {
namespace {

absl::StatusOr<float> ParseResult(absl::string_view text) {
  text = absl::StripAsciiWhitespace(text);
  if (text == "1-0") return 1.0F;
  if (text == "0-1") return 0.0F;
  if (text == "1/2-1/2" || text == "1/2") return 0.5F;
  float result = 0;
  if (absl::SimpleAtof(text, &result) &&
      (result == 0 || result == 0.5F || result == 1)) {
    return result;
  }
  return absl::InvalidArgumentError(
      absl::StrCat("the result ", Quoted(text),
                   " is not 1-0, 1/2-1/2, 0-1, 1.0, 0.5 or 0.0"));
}

absl::StatusOr<Label> ParseLabel(absl::string_view result,
                                 absl::string_view score) {
  Label label = {};
  ASSIGN_OR_RETURN(label.result, ParseResult(result));
  score = absl::StripAsciiWhitespace(score);
  if (score.empty()) return label;
  int centipawns = 0;
  if (!absl::SimpleAtoi(score, &centipawns)) {
    return absl::InvalidArgumentError(
        absl::StrCat("the score ", Quoted(score), " is not whole centipawns"));
  }
  label.score = std::clamp(centipawns, -INT16_MAX, INT16_MAX);
  return label;
}

// `rest` is what follows the FEN in `line`.
absl::StatusOr<Label> FindLabel(absl::string_view line,
                                absl::string_view rest) {
  if (absl::StartsWith(rest, "|")) {
    const std::vector<absl::string_view> cells = absl::StrSplit(rest, '|');
    if (cells.size() == 3) return ParseLabel(cells[2], cells[1]);
  } else if (absl::StartsWith(rest, "[")) {
    const std::vector<absl::string_view> cells =
        absl::StrSplit(rest.substr(1), ']');
    if (cells.size() == 2) return ParseLabel(cells[0], cells[1]);
  } else {
    ASSIGN_OR_RETURN(const Epd epd, ParseEpd(line));
    const EpdOperation* result = epd.Find("c9");
    if (result && result->operands.size() == 1) {
      return ParseLabel(result->operands[0], "");
    }
  }
  return absl::InvalidArgumentError(absl::StrCat(
      R"(expected c9 "RESULT", [RESULT] SCORE or | SCORE | RESULT after the FEN, found )",
      Quoted(rest)));
}

}  // namespace

absl::StatusOr<LabelledPosition> ParseLabelledLine(absl::string_view line,
                                                   MoverViews views) {
  absl::string_view rest = line;
  ASSIGN_OR_RETURN(const Position position, ConsumeFen(rest));
  ASSIGN_OR_RETURN(Label label, FindLabel(line, rest));
  if (views.ignore_scores) label.score.reset();
  if (position.turn() == kBlack) {
    if (views.result) label.result = 1 - label.result;
    if (views.score && label.score) label.score = -*label.score;
  }
  return LabelledPosition{position, label};
}

}  // namespace basil
