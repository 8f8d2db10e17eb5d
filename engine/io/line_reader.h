// Streams the lines of a text file as people save it: with LF, CRLF or CR line
// ends, with or without byte order marks, and with stray control bytes at the
// ends of lines. Every text format reads through it.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/io/byte_stream.h"
#include "engine/io/file.h"

namespace basil {

inline constexpr absl::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Users' text for a message: in quotes, shortened, control characters escaped.
std::string Quoted(absl::string_view text);

bool IsAscii(absl::string_view text);

// The pieces of `text` between runs of white space.
std::vector<absl::string_view> SplitWords(absl::string_view text);

class LineReader {
 public:
  static constexpr size_t kMaxLineBytes = 1 << 20;

  explicit LineReader(ByteStream bytes);
  // The tools use OpenText, which also decompresses.
  static absl::StatusOr<LineReader> Open(const std::string& path);
  // Reads `text`, which must outlive the reader. Errors call it `name`.
  static LineReader FromText(absl::string_view text, std::string name);

  // Moves to the next line. False at the end or on a fault: see status().
  bool Next();

  // If the fault is a line that is too long, goes on to that line's end, and
  // returns true. Then line() is its start.
  bool SkipLongLine();

  absl::string_view line() const { return line_; }
  int64_t line_number() const { return line_number_; }
  const std::string& name() const { return bytes_.name(); }
  FileKind kind() const { return kind_; }
  const absl::Status& status() const { return status_; }

  // "NAME:LINE: message", for the current line.
  absl::Status Error(absl::string_view message) const;

  // For a reader that has found nothing it can use: `failure`, unless the file
  // is plainly not what was `wanted`.
  absl::Status Explain(const absl::Status& failure, FileKind wanted) const {
    return NameWrongKind(failure, name(), kind_, wanted);
  }

 private:
  // Reads up to the end of the line, or until `line_` is too long.
  void Gather();
  bool TakeLineEnd();
  bool Fail(absl::string_view message);

  ByteStream bytes_;
  FileKind kind_;
  std::string line_;
  int64_t line_number_ = 0;
  absl::Status status_;
};

}  // namespace basil
