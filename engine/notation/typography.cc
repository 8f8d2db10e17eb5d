#include "engine/notation/typography.h"

#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "engine/io/line_reader.h"

namespace basil {

std::string PlainPunctuation(absl::string_view text) {
  if (IsAscii(text)) return std::string(text);
  // clang-format off
  return absl::StrReplaceAll(text, {
      // No-break, en, em, figure, thin, hair, narrow and ideographic spaces.
      {"\u00a0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2007", " "},
      {"\u2009", " "}, {"\u200a", " "}, {"\u202f", " "}, {"\u3000", " "},
      // Marks without width: a soft hyphen, joiners and variation selectors.
      {"\u00ad", ""}, {"\u200b", ""}, {"\u2060", ""}, {"\ufeff", ""},
      {"\ufe0e", ""}, {"\ufe0f", ""},
      // Hyphens, dashes and the minus sign.
      {"\u2010", "-"}, {"\u2011", "-"}, {"\u2012", "-"}, {"\u2013", "-"},
      {"\u2014", "-"}, {"\u2212", "-"},
      {"…", "..."}, {"×", "x"}, {"†", "+"}, {"‡", "#"}, {"½", "1/2"},
      {"‼", "!!"}, {"⁇", "??"}, {"⁉", "!?"}, {"⁈", "?!"}});
  // clang-format on
}

std::string PlainPieces(absl::string_view move) {
  if (IsAscii(move)) return std::string(move);
  // clang-format off
  return absl::StrReplaceAll(move, {
      {"♔", "K"}, {"♕", "Q"}, {"♖", "R"}, {"♗", "B"}, {"♘", "N"}, {"♙", ""},
      {"♚", "K"}, {"♛", "Q"}, {"♜", "R"}, {"♝", "B"}, {"♞", "N"}, {"♟", ""}});
  // clang-format on
}

absl::StatusOr<PieceLetters> PieceLetters::Parse(absl::string_view letters) {
  constexpr absl::string_view kEnglish = "KQRBN";
  // Small letters would be taken for files.
  const std::string capitals = absl::AsciiStrToUpper(letters);
  std::vector<std::string> names =
      absl::StrSplit(letters, absl::ByAnyChar(", "), absl::SkipEmpty());
  if (names.size() == 1 && IsAscii(letters))
    names = absl::StrSplit(capitals, absl::ByLength(1));
  if (names.size() != kEnglish.size() ||
      std::set(names.begin(), names.end()).size() != names.size()) {
    return absl::InvalidArgumentError(absl::StrCat(
        "--pieces takes five different letters, for king, queen, rook, bishop "
        "and knight, such as KDTLS or Кр,Ф,Л,С,К; not ",
        Quoted(letters)));
  }
  PieceLetters pieces;
  for (size_t i = 0; i < names.size(); ++i)
    pieces.translations_.emplace_back(names[i], kEnglish.substr(i, 1));
  return pieces;
}

std::string PieceLetters::ToEnglish(absl::string_view move) const {
  return absl::StrReplaceAll(move, translations_);
}

}  // namespace basil
