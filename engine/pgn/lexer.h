// Cuts PGN into games and tokens without knowing chess, so that a broken game
// cannot take its neighbours with it. For PgnReader's use.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/io/line_reader.h"

namespace basil {

struct PgnToken {
  enum Kind : uint8_t {
    kTag,        // The name, a space, and the value.
    kBadTag,     // The cause.
    kComment,    // Without braces.
    kFirstMove,  // The number "1.". Other move numbers yield no token.
    kMove,
    kGlyph,  // Such as "$14", "!?" or "+-".
    kOpen,
    kClose,
    kResult,  // As ResultText spells it.
    kStray,   // Why some text is passed over.
    kError,   // The cause.
  };

  bool IsTag() const { return kind == kTag || kind == kBadTag; }

  Kind kind;
  bool after_blank_line;
  int64_t line;
  std::string text;
};

class PgnLexer {
 public:
  static constexpr size_t kMaxGameBytes = 2 << 20;
  static constexpr size_t kMaxTags = 256;

  explicit PgnLexer(LineReader lines);

  // The tokens of the next game, or none at the end. A game ends at its result,
  // or where the tags or the first move of another begin.
  std::vector<PgnToken> NextGame();

  const LineReader& lines() const { return lines_; }

 private:
  absl::string_view rest() const { return lines_.line().substr(column_); }
  absl::string_view words() const {
    return absl::string_view(words_).substr(word_column_);
  }
  bool NextLine();
  void SkipTitle();

  // Each sets `next_`: to nothing at the end, or for a word without meaning.
  void Advance();
  void ReadToken();
  void ReadTag();
  void ReadComment();
  void ReadMoveText();
  void ReadWord();
  void Emit(PgnToken::Kind kind, std::string text = "");

  LineReader lines_;
  size_t column_ = 0;
  // The move text before `column_`, with plain punctuation.
  std::string words_;
  size_t word_column_ = 0;
  bool after_blank_line_ = false;
  bool line_too_long_ = false;
  bool started_ = false;
  std::optional<PgnToken> next_;
};

}  // namespace basil
