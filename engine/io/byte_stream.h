// Reads any source of bytes from start to end in constant memory, with a look
// ahead. It never seeks, so pipes work as files do.

#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/io/file_kind.h"

namespace basil {

// The path that stands for standard input, or for standard output.
inline constexpr absl::string_view kStandardStream = "-";

class ByteStream {
 public:
  // Fills the start of a buffer and returns the count, which is zero only at
  // the end. An error gives the cause alone.
  using Source = std::function<absl::StatusOr<size_t>(std::span<char>)>;

  // Errors call the stream `name`.
  ByteStream(std::string name, Source source);
  ByteStream(ByteStream&&) = default;
  ByteStream& operator=(ByteStream&&) = default;

  // The bytes as they are. OpenInput also decompresses them.
  static absl::StatusOr<ByteStream> Open(const std::string& path);
  static ByteStream FromFile(const std::shared_ptr<std::FILE>& file,
                             std::string name);
  // `bytes` must outlive the stream.
  static ByteStream FromBytes(absl::string_view bytes, std::string name);

  // At least the next `count` bytes, or all that are left. The view lasts until
  // the next Peek.
  absl::string_view Peek(size_t count) {
    if (buffer_.size() - start_ < count) Fill(count);
    return absl::string_view(buffer_).substr(start_);
  }
  // Of the bytes that Peek has shown.
  void Skip(size_t count) {
    start_ += count;
    offset_ += count;
  }

  // What the stream holds, judged by the bytes that come next.
  FileKind Kind() { return KindOf(Peek(kFileHeadBytes)); }

  const std::string& name() const { return name_; }
  uint64_t offset() const { return offset_; }
  // Why the bytes ended early, if they did. It does not name the stream.
  const absl::Status& fault() const { return fault_; }

 private:
  void Fill(size_t count);

  std::string name_;
  Source source_;  // Null once it has ended.
  std::string buffer_;
  size_t start_ = 0;
  uint64_t offset_ = 0;
  absl::Status fault_;
};

}  // namespace basil
