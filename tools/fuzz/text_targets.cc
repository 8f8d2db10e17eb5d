#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "datagen/foreign/reported_score.h"
#include "engine/base/check.h"
#include "engine/board/movegen.h"
#include "engine/notation/epd.h"
#include "engine/notation/move_text.h"
#include "engine/openings/openings.h"
#include "engine/pgn/reader.h"
#include "engine/pgn/writer.h"
#include "engine/uci/session.h"
#include "tools/fuzz/targets.h"
#include "tools/review/pace.h"

namespace basil {
namespace {

// Commands that rightly take minutes or gigabytes, or could name any file.
bool IsTooCostly(const std::string& line) {
  const auto has = [&](const char* word) {
    return absl::StrContains(line, word);
  };
  return has("bench") || has("genfens") || has("hash") || has("threads") ||
         has("file") || has("path");
}

void CheckNotation(const Position& position) {
  for (const FenStyle style : {FenStyle::kXFen, FenStyle::kShredder}) {
    BASIL_CHECK(ParseFen(ToFen(position, style)).value() == position);
  }
  for (const Move move : LegalMoves(position)) {
    BASIL_CHECK(ParseSan(position, ToSan(position, move)).value() == move);
    const Position next = position.After(move);
    BASIL_CHECK(ParseFen(ToFen(next)).value().key() == next.key());
  }
}

}  // namespace

void FuzzUci(absl::string_view input) {
  // A new session for each input would spend all the time clearing memory.
  static std::ostringstream replies;
  static Output output(replies);
  static Session session(output);
  replies.str("");
  const std::string commands = absl::StrCat(
      "setoption name UCI_Chess960 value false\n"
      "setoption name UCI_LimitStrength value false\n"
      "setoption name MultiPV value 1\nposition startpos\n",
      input);
  for (const absl::string_view line : absl::StrSplit(commands, '\n')) {
    const std::vector<absl::string_view> words = SplitWords(line);
    if (words.empty() || IsTooCostly(absl::AsciiStrToLower(line))) continue;
    const std::string command = absl::AsciiStrToLower(words.front());
    const Words arguments = Words(words).subspan(1);
    if (command != "go" ||
        (!arguments.empty() && absl::EqualsIgnoreCase(arguments[0], "perft"))) {
      session.Execute(command, arguments, [] { return true; }).IgnoreError();
      continue;
    }
    GoCommand go = ParseGo(arguments);
    go.limits.nodes = std::min<uint64_t>(go.limits.nodes.value_or(30), 30);
    replies.str("");
    session.Go(go, {}, [] {});
    BASIL_CHECK(absl::StrContains("\n" + replies.str(), "\nbestmove "));
  }
}

void FuzzFen(absl::string_view input) {
  for (const Variant variant : {Variant::kStandard, Variant::kChess960}) {
    const absl::StatusOr<Position> position = ParseFen(input, variant);
    if (position.ok()) CheckNotation(*position);
  }
}

void FuzzEpd(absl::string_view input) {
  LineReader lines = LineReader::FromText(input, "input");
  while (lines.Next()) {
    if (IsFillerLine(lines.line(), lines.line_number() == 1)) continue;
    const absl::StatusOr<Epd> epd = ParseEpd(lines.line());
    if (!epd.ok()) continue;
    for (const EpdOperation& operation : epd->operations) {
      for (const std::string& operand : operation.operands) {
        const absl::StatusOr<Move> move = ParseSan(epd->position, operand);
        BASIL_CHECK(!move.ok() || IsLegal(epd->position, *move));
      }
    }
  }
}

// Whatever is read can be written, and reads back as one game of the same
// moves.
void FuzzPgn(absl::string_view input) {
  PgnReader reader(LineReader::FromText(input, "input"));
  while (const auto game = reader.Next()) {
    if (!game->ok()) continue;
    const std::string text = ToPgn(**game);
    PgnReader again(LineReader::FromText(text, "output"));
    const PgnGame copy = again.Next().value().value();
    BASIL_CHECK(!again.Next());
    BASIL_CHECK(copy.start == (*game)->start);
    BASIL_CHECK(std::ranges::equal(copy.main_line.moves,
                                   (*game)->main_line.moves, {}, &PgnMove::move,
                                   &PgnMove::move));
  }
}

// The first line is a time control, and each other a comment on one move.
void FuzzComments(absl::string_view input) {
  const std::vector<std::string> lines = absl::StrSplit(input, '\n');
  PgnGame game;
  game.SetTag("TimeControl", lines[0]);
  for (const std::string& line : std::span(lines).subspan(1))
    game.main_line.moves.push_back({.comments = {line}});
  BASIL_CHECK(PacesOf(game).size() == lines.size() - 1);
  for (const std::optional<ReportedScore>& score : ScoresOf(game).for_white) {
    BASIL_CHECK(!score ||
                std::abs(ToStored(*score, kWhite)) <= kStoredMateScore);
  }
}

void FuzzOpenings(absl::string_view input) {
  const auto check = [](const Position& opening) {
    BASIL_CHECK(ParseFen(ToFen(opening)).value().key() == opening.key());
    return absl::OkStatus();
  };
  ForEachTextOpening(LineReader::FromText(input, "input"), {}, check)
      .IgnoreError();
  ForEachBookOpening(ByteStream::FromBytes(input, "input"), {}, check)
      .IgnoreError();
}

}  // namespace basil
