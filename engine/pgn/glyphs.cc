#include "engine/pgn/glyphs.h"

#include <array>
#include <utility>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "engine/io/line_reader.h"

namespace basil {
namespace {

// clang-format off
constexpr auto kSymbols = std::to_array<std::pair<absl::string_view, uint8_t>>({
    {"!", 1}, {"?", 2}, {"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"□", 7},
    {"=", 10}, {"∞", 13}, {"~", 13}, {"+=", 14}, {"+/=", 14}, {"⩲", 14},
    {"=+", 15}, {"=/+", 15}, {"⩱", 15}, {"+/-", 16}, {"±", 16}, {"-/+", 17},
    {"∓", 17}, {"+-", 18}, {"-+", 19}, {"⨀", 22}, {"⊙", 22}, {"○", 26},
    {"⟳", 32}, {"↑", 36}, {"→", 40}, {"=∞", 44}, {"=/∞", 44}, {"⯹", 44},
    {"©", 44}, {"⇆", 132}, {"⇄", 132}, {"⊕", 138}, {"⨁", 138}, {"∆", 140},
    {"Δ", 140}, {"⌓", 142}, {"N", kNoveltyGlyph}, {"TN", kNoveltyGlyph}});
// clang-format on

}  // namespace

std::optional<uint8_t> ParseGlyph(absl::string_view word) {
  for (const auto& [symbol, glyph] : kSymbols) {
    if (word == symbol) return glyph;
  }
  uint32_t glyph = 0;
  if (absl::ConsumePrefix(&word, "$") && absl::SimpleAtoi(word, &glyph) &&
      glyph <= UINT8_MAX)
    return glyph;
  return std::nullopt;
}

std::string SetSymbolsApart(absl::string_view text) {
  if (IsAscii(text)) return std::string(text);
  std::vector<std::pair<absl::string_view, std::string>> spaced;
  for (const auto& [symbol, glyph] : kSymbols) {
    if (!IsAscii(symbol))
      spaced.emplace_back(symbol, absl::StrCat(" ", symbol, " "));
  }
  return absl::StrReplaceAll(text, spaced);
}

}  // namespace basil
