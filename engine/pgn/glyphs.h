// The symbols that judge a move or a position, and their numeric glyphs.

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "absl/strings/string_view.h"

namespace basil {

inline constexpr uint8_t kNoveltyGlyph = 146;

// Of a word such as "$14", "!?", "+-", "±" or "N".
std::optional<uint8_t> ParseGlyph(absl::string_view word);

// Puts spaces around the symbols that are not ASCII, so that each is a word.
std::string SetSymbolsApart(absl::string_view text);

}  // namespace basil
