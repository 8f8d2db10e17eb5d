#include "engine/pgn/lexer.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "engine/notation/move_text.h"
#include "engine/notation/typography.h"
#include "engine/pgn/glyphs.h"

namespace basil {
namespace {

using enum PgnToken::Kind;

bool IsSpace(char c) { return absl::ascii_iscntrl(c) || c == ' ' || c == ','; }

bool EndsWord(char c) {
  return IsSpace(c) || absl::StrContains("{}();[$!?*", c);
}

// "ep", "e.p.", or either with a check.
bool IsEnPassantMark(absl::string_view word) {
  word = word.substr(0, word.find_first_of("+#"));
  return word == "ep" || word == "e.p" || word == "e.p.";
}

// As ResultText spells it.
std::optional<absl::string_view> SpelledResult(absl::string_view word) {
  if (word == "1-0" || word == "1:0") return "1-0";
  if (word == "0-1" || word == "0:1") return "0-1";
  if (word == "1/2-1/2" || word == "1/2:1/2" || word == "1/2") return "1/2-1/2";
  if (word == "*") return "*";
  return std::nullopt;
}

// How many of the first characters pass `test`.
template <typename Test>
size_t CountLeading(absl::string_view text, Test test) {
  return std::ranges::find_if_not(text, test) - text.begin();
}

// Word processors curl the quotes around a tag's value. Takes `Name “value”]`
// from the front, and returns the text of its token.
std::optional<std::string> ConsumeCurlyTag(absl::string_view& text) {
  const size_t end = text.find(']');
  if (end == text.npos) return {};
  const std::string tag = absl::StrReplaceAll(
      text.substr(0, end), {{"“", "\""}, {"”", "\""}, {"„", "\""}});
  const size_t open = tag.find('"');
  const size_t close = tag.rfind('"');
  const std::string name = PlainPunctuation(tag.substr(0, open));
  if (open == close || SplitWords(name).size() != 1) return {};
  text.remove_prefix(end + 1);
  return absl::StrCat(SplitWords(name)[0], " ",
                      tag.substr(open + 1, close - open - 1));
}

// Takes `"value"]` from the front. Programs often leave quotes and backslashes
// unescaped, so only a quote before the bracket closes the value.
std::optional<std::string> ConsumeTagValue(absl::string_view& text) {
  if (!absl::ConsumePrefix(&text, "\"")) return {};
  std::string value;
  while (!text.empty()) {
    const bool escape =
        absl::StartsWith(text, "\\\\") || absl::StartsWith(text, "\\'") ||
        (absl::StartsWith(text, "\\\"") && text.substr(2) != "]");
    const char c = text[escape];
    text.remove_prefix(1 + escape);
    if (c == '"' && !escape) {
      absl::string_view after = absl::StripLeadingAsciiWhitespace(text);
      if (absl::ConsumePrefix(&after, "]")) {
        text = after;
        return value;
      }
    }
    value += c;
  }
  return {};
}

// Such as a forum's [pgn] and [/pgn], or [#] for a diagram.
bool IsMarkup(absl::string_view bracket) {
  return absl::EndsWith(bracket, "]") &&
         (bracket.find_first_of(" \t\"") == bracket.npos ||
          absl::StartsWithIgnoreCase(bracket, "[pgn"));
}

// Gathers one game's tokens, and knows where the game ends.
class GameTokens {
 public:
  bool EndsBefore(const PgnToken& token) const {
    if (finished_) return token.kind != kComment || token.after_blank_line;
    if (token.IsTag()) {
      return in_moves_ || (token.after_blank_line && HasTagLike(token));
    }
    return token.kind == kFirstMove && token.after_blank_line && in_moves_ &&
           open_variations_ == 0;
  }

  void Add(PgnToken token) {
    // Comments above the first tag are about the file.
    if (token.IsTag() && tag_names_.empty()) *this = {};
    if (token.IsTag() && tag_names_.size() <= PgnLexer::kMaxTags) {
      tag_names_.emplace_back(TagName(token));
    }
    in_moves_ |= !token.IsTag() && token.kind != kComment;
    open_variations_ += (token.kind == kOpen) - (token.kind == kClose);
    finished_ |= token.kind == kResult && open_variations_ <= 0;
    bytes_ += token.text.size() + 1;
    if (overflowed_) return;
    if (const std::string excess = Excess(); !excess.empty()) {
      overflowed_ = true;
      tokens_ = {{kError, false, token.line, excess}};
    } else {
      tokens_.push_back(std::move(token));
    }
  }

  std::vector<PgnToken> Take() && {
    if (!in_moves_ && tag_names_.empty()) return {};
    return std::move(tokens_);
  }

 private:
  static absl::string_view TagName(const PgnToken& tag) {
    return absl::string_view(tag.text).substr(0, tag.text.find(' '));
  }

  bool HasTagLike(const PgnToken& tag) const {
    return std::ranges::count(tag_names_, TagName(tag)) > 0;
  }

  std::string Excess() const {
    if (bytes_ > PgnLexer::kMaxGameBytes) {
      return absl::StrCat("larger than ", PgnLexer::kMaxGameBytes, " bytes");
    }
    if (tag_names_.size() <= PgnLexer::kMaxTags) return "";
    return absl::StrCat("more than ", PgnLexer::kMaxTags, " tags");
  }

  std::vector<PgnToken> tokens_;
  std::vector<std::string> tag_names_;
  size_t bytes_ = 0;
  int64_t open_variations_ = 0;
  bool in_moves_ = false;
  bool finished_ = false;
  bool overflowed_ = false;
};

}  // namespace

PgnLexer::PgnLexer(LineReader lines) : lines_(std::move(lines)) {}

std::vector<PgnToken> PgnLexer::NextGame() {
  if (!std::exchange(started_, true)) {
    SkipTitle();
    Advance();
  }
  GameTokens game;
  for (; next_ && !game.EndsBefore(*next_); Advance()) {
    game.Add(*std::move(next_));
  }
  // A game that a read error cut short must not pass for a whole one.
  if (!next_ && !lines_.status().ok()) return {};
  return std::move(game).Take();
}

bool PgnLexer::NextLine() {
  const bool found = lines_.Next();
  line_too_long_ = !found && lines_.SkipLongLine();
  column_ = found ? 0 : lines_.line().size();
  return found || line_too_long_;
}

void PgnLexer::SkipTitle() {
  while (NextLine()) {
    const std::string plain = PlainPunctuation(rest());
    const absl::string_view line = absl::StripAsciiWhitespace(plain);
    const absl::string_view word = line.substr(0, line.find_first_of(" \t."));
    if (line_too_long_ || absl::StartsWith(line, "[") ||
        absl::StartsWith(line, "{") || word == "1" ||
        ParseSan(Position::Start(), word).ok()) {
      return;
    }
  }
}

void PgnLexer::Advance() {
  next_.reset();
  while (!next_) {
    word_column_ += CountLeading(words(), IsSpace);
    if (!words().empty()) {
      ReadMoveText();
      continue;
    }
    if (std::exchange(line_too_long_, false)) {
      return Emit(absl::StartsWith(lines_.line(), "[") ? kBadTag : kError,
                  absl::StrCat("line longer than ", LineReader::kMaxLineBytes,
                               " bytes"));
    }
    // A percent sign in the first column is PGN's escape for a whole line.
    const bool escaped = column_ == 0 && absl::StartsWith(rest(), "%");
    column_ += CountLeading(rest(), IsSpace);
    if (!rest().empty() && !escaped) {
      ReadToken();
    } else if (NextLine()) {
      after_blank_line_ |= std::ranges::all_of(rest(), IsSpace);
    } else {
      return;
    }
  }
}

void PgnLexer::ReadToken() {
  const absl::string_view text = rest();
  if (text[0] == '[') {
    ReadTag();
  } else if (text[0] == '{') {
    ReadComment();
  } else if (text[0] == ';') {
    column_ += text.size();
    Emit(kComment, std::string(absl::StripAsciiWhitespace(text.substr(1))));
  } else {
    const absl::string_view moves = text.substr(0, text.find_first_of("[{;"));
    column_ += moves.size();
    words_ = SetSymbolsApart(PlainPunctuation(moves));
    word_column_ = 0;
  }
}

void PgnLexer::ReadTag() {
  absl::string_view text = absl::StripLeadingAsciiWhitespace(rest().substr(1));
  const absl::string_view name = text.substr(0, text.find_first_of(" \t\"]"));
  text = absl::StripLeadingAsciiWhitespace(text.substr(name.size()));
  const std::optional<std::string> value = ConsumeTagValue(text);
  if (value && !name.empty()) {
    // Text copied from a web page may have a no-break space after the name.
    Emit(kTag, absl::StrCat(absl::StripSuffix(name, "\u00a0"), " ", *value));
    column_ = lines_.line().size() - text.size();
    return;
  }
  text = rest().substr(1);
  if (std::optional<std::string> tag = ConsumeCurlyTag(text);
      tag && !IsAscii(rest())) {
    Emit(kTag, *std::move(tag));
    column_ = lines_.line().size() - text.size();
    return;
  }
  const size_t close = rest().find(']');
  const absl::string_view bracket =
      rest().substr(0, close == rest().npos ? close : close + 1);
  const bool starts_line = CountLeading(lines_.line(), IsSpace) == column_;
  const std::string cause =
      absl::StrCat(Quoted(bracket), " is not a tag like [Name \"value\"]");
  if (IsMarkup(bracket)) {
    column_ += bracket.size();
  } else if (starts_line && !absl::StartsWith(bracket, "[%")) {
    Emit(kBadTag, cause);
    column_ = lines_.line().size();
  } else {
    Emit(kStray, cause);
    column_ += close == rest().npos ? 1 : bracket.size();
  }
}

void PgnLexer::ReadComment() {
  Emit(kComment);
  std::string& comment = next_->text;
  ++column_;
  while (true) {
    const size_t end = rest().find('}');
    if (comment.size() <= kMaxGameBytes) {
      absl::StrAppend(&comment, rest().substr(0, end), "\n");
    }
    if (end != absl::string_view::npos) {
      column_ += end + 1;
      if (comment.size() <= kMaxGameBytes) absl::StripAsciiWhitespace(&comment);
      return;
    }
    // One lost brace must not swallow the games that follow.
    if (!NextLine() || absl::StartsWithIgnoreCase(rest(), "[Event \"")) {
      next_->kind = kError;
      comment = "a comment's '{' is never closed";
      return;
    }
    if (line_too_long_) return;
  }
}

void PgnLexer::ReadMoveText() {
  const absl::string_view text = words();
  const size_t digits = CountLeading(text, absl::ascii_isdigit);
  if (text[0] == '(' || text[0] == ')') {
    ++word_column_;
    Emit(text[0] == '(' ? kOpen : kClose);
  } else if (const size_t marks = CountLeading(
                 text, [](char c) { return c == '!' || c == '?'; })) {
    word_column_ += marks;
    Emit(kGlyph, std::string(text.substr(0, marks)));
  } else if (const size_t dots = CountLeading(
                 text.substr(digits), [](char c) { return c == '.'; })) {
    word_column_ += digits + dots;
    if (text.substr(0, digits + dots) == "1.") Emit(kFirstMove);
  } else {
    ReadWord();
  }
}

void PgnLexer::ReadWord() {
  const absl::string_view text = words();
  const absl::string_view word =
      text.substr(0, 1 + CountLeading(text.substr(1), [&](char c) {
                       return text[0] != '*' && !EndsWord(c);
                     }));
  word_column_ += word.size();
  const bool number =
      std::ranges::all_of(word, absl::ascii_isdigit) && word != "0000";
  if (number || IsEnPassantMark(word)) return;
  if (const std::optional<absl::string_view> result = SpelledResult(word)) {
    Emit(kResult, std::string(*result));
  } else {
    const bool glyph = ParseGlyph(word) ||
                       (word != "--" && absl::StrContains("$+-=", word[0]));
    Emit(glyph ? kGlyph : kMove, std::string(word));
  }
}

void PgnLexer::Emit(PgnToken::Kind kind, std::string text) {
  next_ = {kind, std::exchange(after_blank_line_, false), lines_.line_number(),
           std::move(text)};
}

}  // namespace basil
