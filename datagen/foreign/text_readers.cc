#include <optional>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "datagen/foreign/labelled_line.h"
#include "datagen/foreign/readers.h"
#include "datagen/foreign/reported_score.h"
#include "engine/base/status_macros.h"
#include "engine/notation/epd.h"
#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

// Stockfish's tools give a position as the lines fen, move, score, ply, result
// and e. The score and the result are the mover's.
class PlainParser {
 public:
  // True when the line has completed `game`.
  absl::StatusOr<bool> Add(absl::string_view line, StoredGame& game) {
    const std::pair<absl::string_view, absl::string_view> parts =
        absl::StrSplit(absl::StripAsciiWhitespace(line),
                       absl::MaxSplits(absl::ByAnyChar(" \t"), 1));
    const std::string key = absl::AsciiStrToLower(parts.first);
    const absl::string_view value = absl::StripAsciiWhitespace(parts.second);
    if (key == "e") return Finish(game);
    if (key == "fen") {
      if (begun()) return absl::InvalidArgumentError("expected the line 'e'");
      ASSIGN_OR_RETURN(position_, ParseFen(value));
    } else if (!begun()) {
      if (titles_allowed_ && IsFillerLine(line, true)) return false;
      return absl::InvalidArgumentError(
          absl::StrCat("expected 'fen', found ", Quoted(line)));
    } else if (key == "move") {
      ASSIGN_OR_RETURN(move_, ParseUciMove(*position_, value));
    } else if (key == "score") {
      ASSIGN_OR_RETURN(score_, Number(value, INT16_MAX));
    } else if (key == "result") {
      ASSIGN_OR_RETURN(result_, Number(value, 1));
    }
    return false;
  }

  bool begun() const { return position_.has_value(); }

 private:
  static absl::StatusOr<int> Number(absl::string_view text, int most) {
    int number = 0;
    if (absl::SimpleAtoi(text, &number) && number >= -most && number <= most)
      return number;
    return absl::InvalidArgumentError(absl::StrCat(
        Quoted(text), " is not a whole number from ", -most, " to ", most));
  }

  absl::StatusOr<bool> Finish(StoredGame& game) {
    if (!position_ || !score_ || !result_) {
      return absl::InvalidArgumentError(
          "a position needs the lines 'fen', 'score' and 'result'");
    }
    const int sign = position_->turn() == kWhite ? 1 : -1;
    SetOnlyPly(
        {*position_, move_, FromStockfishScore(*score_, position_->turn())},
        1 + sign * *result_, game);
    *this = {};
    titles_allowed_ = false;
    return true;
  }

  std::optional<Position> position_;
  Move move_ = kNoMove;
  std::optional<int> score_;
  std::optional<int> result_;
  bool titles_allowed_ = true;
};

// `parse` returns whether its line has completed the game.
template <typename Parse>
absl::Status ReadLines(LineReader& lines, const GameVisitor& visitor,
                       const Parse& parse) {
  StoredGame game;
  for (uint64_t offset = 0, size = 0; lines.Next();) {
    size += lines.line().size() + 1;
    if (IsFillerLine(lines.line(), false)) continue;
    const absl::StatusOr<bool> complete = parse(lines.line(), game);
    if (!complete.ok()) {
      const absl::Status error = lines.Error(complete.status().message());
      return game.number ? error : lines.Explain(error, FileKind::kPositions);
    }
    if (!*complete) continue;
    RETURN_IF_ERROR(visitor.on_game(game, {lines.name(), offset, size}));
    offset += std::exchange(size, 0);
    ++game.number;
  }
  if (game.number > 0) return lines.status();
  absl::Status status = lines.status();
  status.Update(absl::InvalidArgumentError(
      absl::StrCat(lines.name(), ": has no position in this format")));
  return lines.Explain(status, FileKind::kPositions);
}

absl::StatusOr<bool> AddLabelledLine(absl::string_view line, MoverViews views,
                                     StoredGame& game) {
  if (game.number == 0 && IsFillerLine(line, true)) return false;
  ASSIGN_OR_RETURN(const LabelledPosition labelled,
                   ParseLabelledLine(line, views));
  StoredPly ply = {labelled.position, kNoMove, std::nullopt};
  if (const std::optional<int16_t> score = labelled.label.score)
    ply.white_score = WithinStoredRange(*score);
  SetOnlyPly(ply, static_cast<int>(2 * labelled.label.result), game);
  return true;
}

}  // namespace

absl::Status ReadLabelledLines(LineReader& lines, MoverViews views,
                               const GameVisitor& visitor) {
  return ReadLines(lines, visitor,
                   [&](absl::string_view line, StoredGame& game) {
                     return AddLabelledLine(line, views, game);
                   });
}

absl::Status ReadPlain(LineReader& lines, const GameVisitor& visitor) {
  PlainParser parser;
  RETURN_IF_ERROR(
      ReadLines(lines, visitor, [&](absl::string_view line, StoredGame& game) {
        return parser.Add(line, game);
      }));
  return parser.begun() ? lines.Error("the last position is cut off")
                        : absl::OkStatus();
}

}  // namespace basil
