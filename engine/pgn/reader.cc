#include "engine/pgn/reader.h"

#include <algorithm>
#include <span>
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
  if (word == "--" || word == "Z0" || word == "0000" || word == "@@@@") {
    if (position.InCheck()) return Broken("null move in check");
    return PgnMove{.move = kNoMove};
  }
  const std::string text = pieces.ToEnglish(word);
  const absl::StatusOr<Move> move = ParseSan(position, text);
  if (move.ok()) return PgnMove{.move = *move};
  // An N after a move marks a novelty, unless it promotes.
  if (const auto novelty =
          ParseSan(position, pieces.ToEnglish(absl::StripSuffix(word, "N")));
      novelty.ok()) {
    return PgnMove{.move = *novelty, .nags = {kNoveltyGlyph}};
  }
  if (!HasForeignLetter(text)) return move.status();
  return Broken(move.status().message(),
                "; for another language's letters give --pieces, such as "
                "--pieces=KDTLS for German");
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

// Makes a game of its tokens.
class Parser {
 public:
  Parser(std::span<PgnToken> tokens, const PieceLetters& pieces)
      : tokens_(tokens), pieces_(pieces) {}

  absl::StatusOr<PgnGame> Parse() {
    while (!tokens_.empty() &&
           (tokens_[0].kind == kTag || tokens_[0].kind == kComment)) {
      PgnToken& token = Take();
      if (token.kind == kTag) RETURN_IF_ERROR(AddTag(token.text));
      if (token.kind == kComment) AddComment(token, game_.main_line);
    }
    if (game_.start.NeedsChess960()) game_.variant = Variant::kChess960;
    if (const std::string* result = game_.FindTag("Result")) {
      game_.result = ParseResult(*result);
    }
    RETURN_IF_ERROR(ParseLine(game_.start, 0, game_.main_line));
    return std::move(game_);
  }

  // About the game that was parsed. Empty if it seems whole and right.
  std::string Warning(const PgnGame& game) const {
    if (!ended_)
      return "no result follows the moves, so the game may be cut short";
    return Contradiction(last_position_, game.result);
  }

  // Where the parser stopped.
  int64_t line_number() const { return line_number_; }

 private:
  PgnToken& Take() {
    PgnToken& token = tokens_.front();
    tokens_ = tokens_.subspan(1);
    line_number_ = token.line;
    return token;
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

  static void AddComment(PgnToken& token, PgnLine& line) {
    if (token.text.empty()) return;
    line.LastComments().push_back(std::move(token.text));
  }

  absl::Status ParseLine(Position position, int depth, PgnLine& line) {
    Position before_last_move = position;
    while (!tokens_.empty()) {
      PgnToken& token = Take();
      if (token.kind == kClose) {
        return depth > 0 ? absl::OkStatus() : Broken("')' without a '('");
      }
      if (token.kind == kMove) {
        ASSIGN_OR_RETURN(PgnMove entry,
                         ParseMoveOrPass(position, token.text, pieces_));
        before_last_move = position;
        PlayOrPass(position, entry.move);
        line.moves.push_back(std::move(entry));
      } else if (token.kind == kOpen) {
        RETURN_IF_ERROR(ParseVariation(before_last_move, depth + 1, line));
      } else {
        RETURN_IF_ERROR(Annotate(token, depth, line));
      }
    }
    last_position_ = position;
    return depth > 0 ? Broken("a variation's '(' is never closed")
                     : absl::OkStatus();
  }

  absl::Status ParseVariation(const Position& position, int depth,
                              PgnLine& parent) {
    if (parent.moves.empty()) return Broken("a variation before any move");
    if (depth > PgnReader::kMaxVariationDepth) {
      return Broken("variations nested more than ",
                    PgnReader::kMaxVariationDepth, " deep");
    }
    return ParseLine(position, depth,
                     parent.moves.back().variations.emplace_back());
  }

  absl::Status Annotate(PgnToken& token, int depth, PgnLine& line) {
    if (token.kind == kBadTag || token.kind == kError)
      return Broken(token.text);
    if (token.kind == kComment) AddComment(token, line);
    if (token.kind == kGlyph && !line.moves.empty()) {
      const std::optional<uint8_t> glyph = ParseGlyph(token.text);
      if (!glyph) return Broken("unknown annotation ", Quoted(token.text));
      line.moves.back().nags.push_back(*glyph);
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
};

}  // namespace

PgnReader::PgnReader(LineReader lines, PieceLetters pieces)
    : lexer_(std::move(lines)), pieces_(std::move(pieces)) {}

std::optional<absl::StatusOr<PgnGame>> PgnReader::Next() {
  warning_.clear();
  std::vector<PgnToken> tokens = lexer_.NextGame();
  if (tokens.empty()) return std::nullopt;
  ++game_number_;
  Parser parser(tokens, pieces_);
  absl::StatusOr<PgnGame> game = parser.Parse();
  line_number_ = parser.line_number();
  if (!game.ok()) return Broken(Located(game.status().message()));
  found_sound_game_ = true;
  if (const std::string cause = parser.Warning(*game); !cause.empty())
    warning_ = Located(cause);
  return game;
}

std::string PgnReader::Located(absl::string_view message) const {
  return absl::StrCat(lexer_.lines().name(), ":", line_number_, ": game ",
                      game_number_, ": ", message);
}

absl::Status PgnReader::status() const {
  absl::Status status = lexer_.lines().status();
  if (found_sound_game_) return status;
  if (game_number_ == 0)
    status.Update(Broken(lexer_.lines().name(), ": holds no PGN game"));
  return lexer_.lines().Explain(status, FileKind::kPgn);
}

}  // namespace basil
