#include "engine/pgn/parser.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/glyphs.h"

namespace basil {
namespace {

using enum PgnToken::Kind;

template <typename... Parts>
absl::Status Broken(const Parts&... parts) {
  return absl::InvalidArgumentError(absl::StrCat(parts...));
}

std::optional<Result> ParseResult(absl::string_view text) {
  for (const Result result :
       {Result::kWhiteWins, Result::kDraw, Result::kBlackWins}) {
    if (absl::StripAsciiWhitespace(PlainPunctuation(text)) ==
        ResultText(result))
      return result;
  }
  return std::nullopt;
}

bool IsPass(absl::string_view word) {
  return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

// It names a square, or castles, or passes.
bool ResemblesMove(absl::string_view word) {
  const std::string text = absl::AsciiStrToLower(word);
  const auto square =
      std::ranges::adjacent_find(text, [](char file, char rank) {
        return file >= 'a' && file <= 'h' && absl::ascii_isdigit(rank);
      });
  return square != text.end() || text.starts_with("o-o") ||
         text.starts_with("0-0") || IsPass(word);
}

// How lists of results mark a game that was not played.
bool IsForfeit(absl::string_view word) {
  constexpr auto kMarks = std::to_array<absl::string_view>(
      {"+--", "--+", "---", "0-0", "0:0", "+:-", "-:+", "-:-", "+/-", "-/+",
       "-/-", "+-", "-+"});
  return std::ranges::count(kMarks, word) > 0;
}

// Whether the word may be a move with another language's piece letter.
bool HasForeignLetter(absl::string_view word) {
  return word.find_first_of("12345678") != word.npos &&
         std::ranges::any_of(PlainPieces(word), [](char c) {
           return !absl::ascii_isascii(c) ||
                  (absl::ascii_isupper(c) && !absl::StrContains("KQRBNPOX", c));
         });
}

absl::StatusOr<PgnMove> ParseMoveOrPass(const Position& position,
                                        absl::string_view word,
                                        const PieceLetters& pieces) {
  if (IsPass(word)) {
    if (position.InCheck()) return Broken("null move in check");
    return PgnMove{.move = kNoMove};
  }
  const absl::StatusOr<Move> move = ParseSan(position, pieces.ToEnglish(word));
  if (move.ok()) return PgnMove{.move = *move};
  // An N after a move marks a novelty, unless it promotes.
  if (const auto novelty =
          ParseSan(position, pieces.ToEnglish(absl::StripSuffix(word, "N")));
      novelty.ok()) {
    return PgnMove{.move = *novelty, .nags = {kNoveltyGlyph}};
  }
  return move.status();
}

// Empty unless the rules have ended the game with another result.
std::string Contradiction(const Position& last, std::optional<Result> result) {
  const std::optional<Outcome> outcome = Game(last).outcome();
  // Play may go on after fifty moves, until someone claims the draw.
  if (!result || !outcome || outcome->result == result ||
      outcome->ending == Ending::kFiftyMoves)
    return "";
  return absl::StrCat("the result is ", ResultText(result),
                      ", but the final position makes it ",
                      ResultText(outcome->result));
}

class Parser {
 public:
  Parser(std::span<PgnToken> tokens, const PieceLetters& pieces)
      : tokens_(tokens), pieces_(pieces) {}

  ParsedGame Parse() {
    absl::Status status = ParseTags();
    if (status.ok()) status = ParseLine(game_.start, 0, game_.main_line);
    if (!status.ok()) return {status, "", line_number_, false};
    if (!ended_)
      Warn("no result follows the moves, so the game may be cut short");
    Warn(Contradiction(last_position_, game_.result));
    return {std::move(game_), warning_,
            warning_.empty() ? line_number_ : warning_line_, shortened_};
  }

 private:
  PgnToken& Take() {
    PgnToken& token = tokens_.front();
    tokens_ = tokens_.subspan(1);
    line_number_ = token.line;
    return token;
  }

  void Warn(std::string cause) {
    if (!warning_.empty()) return;
    warning_ = std::move(cause);
    warning_line_ = line_number_;
  }

  absl::Status ParseTags() {
    while (!tokens_.empty() &&
           (tokens_[0].IsTag() || tokens_[0].kind == kComment)) {
      PgnToken& token = Take();
      if (token.kind == kTag) RETURN_IF_ERROR(AddTag(token.text));
      if (token.kind == kBadTag) RETURN_IF_ERROR(SkipBadTag(token.text));
      if (token.kind == kComment) AddComment(token, game_.main_line);
    }
    if (game_.start.NeedsChess960()) game_.variant = Variant::kChess960;
    if (const std::string* result = game_.FindTag("Result")) {
      game_.result = ParseResult(*result);
    }
    return absl::OkStatus();
  }

  absl::Status AddTag(absl::string_view text) {
    const absl::string_view name = text.substr(0, text.find(' '));
    const absl::string_view value = text.substr(name.size() + 1);
    game_.SetTag(name, value);
    if (absl::EqualsIgnoreCase(name, "FEN") && !value.empty()) {
      ASSIGN_OR_RETURN(game_.start, ParseFen(value));
    } else if (absl::EqualsIgnoreCase(name, "Variant")) {
      const std::optional<Variant> variant = ParseVariantName(value);
      if (!variant) return Broken("unsupported variant ", Quoted(value));
      game_.variant = *variant;
    }
    return absl::OkStatus();
  }

  // The moves would mean something else without their start or their rules.
  absl::Status SkipBadTag(const std::string& cause) {
    const std::string text = absl::AsciiStrToLower(cause);
    if (!text.starts_with("'[") || text.starts_with("'[fen") ||
        text.starts_with("'[variant"))
      return Broken(cause);
    Warn(cause);
    return absl::OkStatus();
  }

  static void AddComment(PgnToken& token, PgnLine& line) {
    if (token.text.empty()) return;
    line.LastComments().push_back(std::move(token.text));
  }

  absl::Status ParseLine(Position position, int depth, PgnLine& line) {
    Position before_last_move = position;
    while (!tokens_.empty()) {
      PgnToken& token = Take();
      if (token.kind == kClose && depth > 0) return absl::OkStatus();
      if (depth == 0 && EndsUnplayedGame(token)) {
        ended_ = true;
      } else if (token.kind == kMove) {
        absl::StatusOr<PgnMove> entry =
            ParseMoveOrPass(position, token.text, pieces_);
        if (!entry.ok()) {
          RETURN_IF_ERROR(SkipBadMove(token.text, entry.status(), depth, line));
          continue;
        }
        before_last_move = position;
        PlayOrPass(position, entry->move);
        line.moves.push_back(*std::move(entry));
      } else if (token.kind == kOpen) {
        RETURN_IF_ERROR(ParseVariation(before_last_move, depth + 1, line));
      } else {
        RETURN_IF_ERROR(Annotate(token, depth, line));
      }
    }
    last_position_ = position;
    if (depth > 0) Shorten("a variation's '(' is never closed");
    return absl::OkStatus();
  }

  bool EndsUnplayedGame(const PgnToken& token) const {
    if (token.kind == kComment || !IsForfeit(token.text)) return false;
    const std::string* result = game_.FindTag("Result");
    return (game_.main_line.moves.empty() ||
            (result && *result == token.text)) &&
           std::ranges::all_of(tokens_, [](const PgnToken& later) {
             return later.kind == kComment;
           });
  }

  // Its warning matters more than any other.
  void Shorten(std::string cause) {
    if (!std::exchange(shortened_, true)) warning_.clear();
    Warn(std::move(cause));
  }

  absl::Status SkipBadMove(const std::string& word, const absl::Status& cause,
                           int depth, PgnLine& line) {
    if (!ResemblesMove(word)) {
      Warn(absl::StrCat(Quoted(word), " is no move, and is passed over"));
      return absl::OkStatus();
    }
    if (HasForeignLetter(pieces_.ToEnglish(word))) {
      return Broken(
          cause.message(),
          "; for another language's letters give --pieces, such as "
          "--pieces=KDTLS for German",
          IsAscii(word) ? "" : ", and --encoding if the file is not UTF-8");
    }
    if (depth > 0) {
      Warn(absl::StrCat(cause.message(), "; the variation ends before it"));
    } else if (line.moves.empty()) {
      return cause;
    } else {
      Shorten(absl::StrCat(cause.message(), "; only the ", line.moves.size(),
                           " plies before it are used"));
    }
    line.LastComments().push_back(
        absl::StrCat("Not read: ", word, TakeRestOfLine(depth)));
    return absl::OkStatus();
  }

  // As text. It leaves what ends the line.
  std::string TakeRestOfLine(int depth) {
    std::string text;
    for (int open = 0; !tokens_.empty();) {
      const PgnToken::Kind kind = tokens_[0].kind;
      if (kind == kError ||
          (open == 0 && kind == (depth > 0 ? kClose : kResult)))
        break;
      open = std::max(open + (kind == kOpen) - (kind == kClose), 0);
      absl::StrAppend(&text, " ",
                      kind == kOpen    ? "("
                      : kind == kClose ? ")"
                                       : "",
                      Take().text);
    }
    return text;
  }

  absl::Status ParseVariation(const Position& position, int depth,
                              PgnLine& parent) {
    if (depth > ParsedGame::kMaxVariationDepth) {
      return Broken("variations nested more than ",
                    ParsedGame::kMaxVariationDepth, " deep");
    }
    PgnLine variation;
    RETURN_IF_ERROR(ParseLine(position, depth, variation));
    if (parent.moves.empty()) {
      Warn("a variation before any move is passed over");
    } else if (variation.moves.empty()) {
      for (std::string& comment : variation.comments)
        parent.LastComments().push_back(std::move(comment));
    } else {
      parent.moves.back().variations.push_back(std::move(variation));
    }
    return absl::OkStatus();
  }

  absl::Status Annotate(PgnToken& token, int depth, PgnLine& line) {
    if (token.kind == kError) return Broken(token.text);
    if (token.kind == kStray) Warn(token.text);
    if (token.kind == kClose) Warn("')' without a '('");
    if (token.kind == kComment) AddComment(token, line);
    if (token.kind == kGlyph && !line.moves.empty()) {
      if (const std::optional<uint8_t> glyph = ParseGlyph(token.text)) {
        line.moves.back().nags.push_back(*glyph);
      } else if (!token.text.starts_with('$')) {
        // Programs number their own glyphs beyond the standard's.
        Warn(absl::StrCat("unknown annotation ", Quoted(token.text)));
      }
    }
    if (token.kind == kResult && depth == 0) {
      ended_ = true;
      if (!game_.result) game_.result = ParseResult(token.text);
    }
    return absl::OkStatus();
  }

  std::span<PgnToken> tokens_;
  const PieceLetters& pieces_;
  int64_t line_number_ = 0;
  PgnGame game_;
  Position last_position_ = game_.start;
  bool ended_ = false;
  bool shortened_ = false;
  std::string warning_;
  int64_t warning_line_ = 0;
};

}  // namespace

bool IsMeantAsGame(std::span<const PgnToken> tokens) {
  return std::ranges::any_of(tokens, [](const PgnToken& token) {
    return token.IsTag() || token.kind == kError || token.kind == kResult ||
           (token.kind == kMove && ResemblesMove(token.text));
  });
}

ParsedGame ParseGame(std::span<PgnToken> tokens, const PieceLetters& pieces) {
  return Parser(tokens, pieces).Parse();
}

}  // namespace basil
