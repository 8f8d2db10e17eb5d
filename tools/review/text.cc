#include "tools/review/text.h"

#include <bit>

#include "absl/strings/str_join.h"

namespace basil {
namespace {

bool IsUtf8(absl::string_view text) {
  int awaited = 0;
  for (const unsigned char byte : text) {
    const int ones = std::countl_one(byte);
    if ((ones == 1) != (awaited > 0) || ones > 4) return false;
    awaited = ones > 1 ? ones - 1 : awaited - ones;
  }
  return awaited == 0;
}

}  // namespace

std::string ToUtf8(absl::string_view text) {
  if (IsUtf8(text)) return std::string(text);
  std::string utf8;
  for (const unsigned char byte : text) {
    if (byte >= 0x80) utf8 += static_cast<char>(0xc0 | byte >> 6);
    utf8 += static_cast<char>(byte >= 0x80 ? byte & 0xbf : byte);
  }
  return utf8;
}

std::string ListInWords(std::span<const std::string> items) {
  if (items.size() < 2) return absl::StrJoin(items, "");
  return absl::StrJoin(items.first(items.size() - 1), ", ") + " and " +
         items.back();
}

}  // namespace basil
