#include "engine/io/line_reader.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"

namespace basil {
namespace {

bool IsLineEnd(char c) { return c == '\n' || c == '\r'; }

}  // namespace

std::string Quoted(absl::string_view text) {
  constexpr size_t kShown = 100;
  return absl::StrCat("'", absl::Utf8SafeCHexEscape(text.substr(0, kShown)),
                      text.size() > kShown ? "...'" : "'");
}

bool IsAscii(absl::string_view text) {
  return std::ranges::all_of(text, absl::ascii_isascii);
}

std::vector<absl::string_view> SplitWords(absl::string_view text) {
  return absl::StrSplit(text, absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty());
}

LineReader::LineReader(ByteStream bytes)
    : bytes_(std::move(bytes)), kind_(bytes_.Kind()) {}

absl::StatusOr<LineReader> LineReader::Open(const std::string& path) {
  ASSIGN_OR_RETURN(File file, OpenForReading(path));
  return LineReader(ByteStream::FromFile(std::move(file), path));
}

LineReader LineReader::FromText(absl::string_view text, std::string name) {
  return LineReader(ByteStream::FromBytes(text, std::move(name)));
}

bool LineReader::Next() {
  if (!status_.ok()) return false;
  line_.clear();
  if (bytes_.Peek(1).empty() && bytes_.fault().ok()) return false;
  ++line_number_;
  Gather();
  if (line_.size() > kMaxLineBytes)
    return Fail(absl::StrCat("line longer than ", kMaxLineBytes, " bytes"));
  if (!TakeLineEnd()) return false;
  // Such as the Ctrl-Z of DOS, or the NUL of a C string.
  while (!line_.empty() && absl::ascii_iscntrl(line_.back()) &&
         line_.back() != '\t')
    line_.pop_back();
  if (absl::StrContains(line_, '\0') || kind_ == FileKind::kUtf16) {
    return Fail(
        "not text, or UTF-16: save the file as UTF-8, or give "
        "--encoding=UTF-16");
  }
  // On any line, since `cat` joins files that each start with one.
  if (absl::StartsWith(line_, kByteOrderMark)) {
    line_.erase(0, kByteOrderMark.size());
  }
  return true;
}

bool LineReader::SkipLongLine() {
  constexpr size_t kKept = 100;
  if (line_.size() <= kMaxLineBytes || absl::StrContains(line_, '\0'))
    return false;
  status_ = absl::OkStatus();
  while (line_.size() > kMaxLineBytes) {
    line_.resize(kKept);
    Gather();
  }
  line_.resize(kKept);
  return TakeLineEnd();
}

void LineReader::Gather() {
  for (absl::string_view bytes; !(bytes = bytes_.Peek(1)).empty();) {
    const size_t length =
        std::ranges::find_if(bytes, IsLineEnd) - bytes.begin();
    line_.append(bytes.data(), length);
    bytes_.Skip(length);
    if (length < bytes.size() || line_.size() > kMaxLineBytes) break;
  }
}

bool LineReader::TakeLineEnd() {
  const absl::string_view ending = bytes_.Peek(2);
  if (ending.empty() && !bytes_.fault().ok()) {
    status_ = absl::IsCancelled(bytes_.fault())
                  ? bytes_.fault()
                  : Error(bytes_.fault().message());
    return false;
  }
  bytes_.Skip(absl::StartsWith(ending, "\r\n") ? 2 : !ending.empty());
  return true;
}

bool LineReader::Fail(absl::string_view message) {
  status_ = Error(message);
  return false;
}

absl::Status LineReader::Error(absl::string_view message) const {
  return absl::InvalidArgumentError(
      absl::StrCat(name(), ":", line_number_, ": ", message));
}

}  // namespace basil
