#include "engine/pgn/reader.h"

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/notation/move_text.h"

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
    if (absl::StripAsciiWhitespace(text) == ResultText(result)) return result;
  }
  return std::nullopt;
}

absl::StatusOr<uint8_t> ParseGlyph(absl::string_view text) {
  constexpr std::array<std::pair<absl::string_view, uint8_t>, 15> kSymbols = {
      {{"!", 1},
       {"?", 2},
       {"!!", 3},
       {"??", 4},
       {"!?", 5},
       {"?!", 6},
       {"=", 10},
       {"+=", 14},
       {"+/=", 14},
       {"=+", 15},
       {"=/+", 15},
       {"+/-", 16},
       {"-/+", 17},
       {"+-", 18},
       {"-+", 19}}};
  for (const auto& [symbol, nag] : kSymbols) {
    if (text == symbol) return nag;
  }
  uint32_t nag = 0;
  if (text[0] == '$' && absl::SimpleAtoi(text.substr(1), &nag) && nag <= 255) {
    return static_cast<uint8_t>(nag);
  }
  return Broken("unknown annotation ", Quoted(text));
}

absl::StatusOr<Move> ParseMoveOrPass(const Position& position,
                                     absl::string_view text) {
  if (text != "--" && text != "Z0" && text != "0000" && text != "@@@@") {
    return ParseSan(position, text);
  }
  if (position.InCheck()) return Broken("null move in check");
  return kNoMove;
}

// Makes a game of its tokens.
class Parser {
 public:
  explicit Parser(std::span<PgnToken> tokens) : tokens_(tokens) {}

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
        ASSIGN_OR_RETURN(const Move move,
                         ParseMoveOrPass(position, token.text));
        line.moves.push_back({.move = move});
        before_last_move = position;
        PlayOrPass(position, move);
      } else if (token.kind == kOpen) {
        RETURN_IF_ERROR(ParseVariation(before_last_move, depth + 1, line));
      } else {
        RETURN_IF_ERROR(Annotate(token, depth, line));
      }
    }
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
      ASSIGN_OR_RETURN(const uint8_t nag, ParseGlyph(token.text));
      line.moves.back().nags.push_back(nag);
    }
    if (token.kind == kResult && depth == 0 && !game_.result) {
      game_.result = ParseResult(token.text);
    }
    return absl::OkStatus();
  }

  std::span<PgnToken> tokens_;
  int64_t line_number_ = 0;
  PgnGame game_;
};

}  // namespace

absl::StatusOr<PgnReader> PgnReader::Open(const std::string& path) {
  ASSIGN_OR_RETURN(LineReader lines, LineReader::Open(path));
  return PgnReader(std::move(lines));
}

PgnReader::PgnReader(LineReader lines) : lexer_(std::move(lines)) {}

std::optional<absl::StatusOr<PgnGame>> PgnReader::Next() {
  std::vector<PgnToken> tokens = lexer_.NextGame();
  if (tokens.empty()) return std::nullopt;
  ++game_number_;
  Parser parser(tokens);
  absl::StatusOr<PgnGame> game = parser.Parse();
  if (game.ok()) return game;
  return Broken(lexer_.lines().name(), ":", parser.line_number(), ": game ",
                game_number_, ": ", game.status().message());
}

absl::Status PgnReader::status() const {
  RETURN_IF_ERROR(lexer_.lines().status());
  if (game_number_ > 0) return absl::OkStatus();
  return Broken(lexer_.lines().name(), ": holds no PGN game");
}

}  // namespace basil
