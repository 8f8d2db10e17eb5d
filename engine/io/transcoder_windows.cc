// Windows has no iconv. It knows its own code pages by number, and UTF-16.

#include <windows.h>

#include <array>
#include <cstring>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/io/line_reader.h"
#include "engine/io/transcoder.h"

namespace basil {
namespace {

constexpr UINT kUtf16Page = 1200;

// Converts one character, and returns whether it could.
bool TranscodeCharacter(UINT page, absl::string_view& from,
                        std::span<char>& to) {
  std::array<wchar_t, 2> wide = {};
  int units = 1;
  size_t bytes = IsDBCSLeadByteEx(page, from[0]) ? 2 : 1;
  if (page == kUtf16Page) {
    std::memcpy(wide.data(), from.data(), std::min(from.size(), sizeof wide));
    units += IS_HIGH_SURROGATE(wide[0]);
    bytes = 2 * units;
  }
  if (bytes > from.size()) return false;
  if (page != kUtf16Page &&
      !MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, from.data(), bytes,
                           wide.data(), 1))
    return false;
  const int written =
      WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(), units,
                          to.data(), to.size(), nullptr, nullptr);
  if (written == 0) return false;
  from.remove_prefix(bytes);
  to = to.subspan(written);
  return true;
}

}  // namespace

absl::StatusOr<Transcoder> TranscoderFrom(const std::string& encoding) {
  const std::string name = absl::AsciiStrToLower(encoding);
  const absl::string_view number =
      absl::StripPrefix(absl::StripPrefix(name, "windows-"), "cp");
  UINT page = kUtf16Page;
  if (name != "utf-16" &&
      !(absl::SimpleAtoi(number, &page) && IsValidCodePage(page))) {
    return absl::InvalidArgumentError(
        absl::StrCat("no encoding is called ", Quoted(encoding),
                     "; use UTF-16, or a code page such as windows-1252"));
  }
  return [page](absl::string_view& from, std::span<char>& to) {
    while (!from.empty() && !to.empty() && TranscodeCharacter(page, from, to)) {
    }
  };
}

}  // namespace basil
