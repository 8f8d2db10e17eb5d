#include "engine/io/line_reader.h"

#include <cstdio>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"

namespace basil {

std::string Quoted(absl::string_view text) {
  constexpr size_t kShown = 100;
  return absl::StrCat("'", absl::Utf8SafeCHexEscape(text.substr(0, kShown)),
                      text.size() > kShown ? "...'" : "'");
}

std::vector<absl::string_view> SplitWords(absl::string_view text) {
  return absl::StrSplit(text, absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty());
}

LineReader::LineReader(File file, std::string name)
    : file_(std::move(file)), name_(std::move(name)) {}

absl::StatusOr<LineReader> LineReader::Open(const std::string& path) {
  ASSIGN_OR_RETURN(File file, OpenForReading(path));
  return LineReader(std::move(file), path);
}

LineReader LineReader::FromText(absl::string_view text, std::string name) {
  return {File(fmemopen(const_cast<char*>(text.data()), text.size(), "r")),
          std::move(name)};
}

bool LineReader::Next() {
  if (!status_.ok()) return false;
  line_.clear();
  int c = getc_unlocked(file_.get());
  if (after_carriage_return_ && c == '\n') c = getc_unlocked(file_.get());
  const bool at_end = c == EOF;
  line_number_ += !at_end;

  for (; c != EOF && c != '\n' && c != '\r'; c = getc_unlocked(file_.get())) {
    if (c == '\0') {
      status_ = Error("not text, or UTF-16: save the file as UTF-8");
      return false;
    }
    if (line_.size() == kMaxLineBytes) {
      status_ =
          Error(absl::StrCat("line longer than ", kMaxLineBytes, " bytes"));
      return false;
    }
    line_.push_back(static_cast<char>(c));
  }
  after_carriage_return_ = c == '\r';
  if (c == EOF && std::ferror(file_.get())) status_ = FileError(name_);

  // On any line, since `cat` joins files that each start with one.
  if (absl::StartsWith(line_, kByteOrderMark)) {
    line_.erase(0, kByteOrderMark.size());
  }
  return !at_end && status_.ok();
}

absl::Status LineReader::Error(absl::string_view message) const {
  return absl::InvalidArgumentError(
      absl::StrCat(name_, ":", line_number_, ": ", message));
}

}  // namespace basil
