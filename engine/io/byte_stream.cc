#include "engine/io/byte_stream.h"

#include <cstdio>
#include <memory>
#include <utility>

#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/system.h"

namespace basil {

ByteStream::ByteStream(std::string name, Source source)
    : name_(std::move(name)), source_(std::move(source)) {}

absl::StatusOr<ByteStream> ByteStream::Open(const std::string& path) {
  if (path == kStandardStream)
    return FromFile({os::StandardInput(), [](std::FILE*) {}}, "standard input");
  ASSIGN_OR_RETURN(File file, OpenForReading(path));
  return FromFile(std::move(file), path);
}

ByteStream ByteStream::FromFile(const std::shared_ptr<std::FILE>& file,
                                std::string name) {
  return {
      std::move(name), [file](std::span<char> to) -> absl::StatusOr<size_t> {
        const size_t count = std::fread(to.data(), 1, to.size(), file.get());
        if (std::ferror(file.get())) return LastSystemError();
        return count;
      }};
}

ByteStream ByteStream::FromBytes(absl::string_view bytes, std::string name) {
  return {std::move(name), [bytes](std::span<char> to) mutable {
            const size_t count = bytes.copy(to.data(), to.size());
            bytes.remove_prefix(count);
            return count;
          }};
}

void ByteStream::Fill(size_t count) {
  constexpr size_t kBlockBytes = 1 << 16;
  while (source_ && buffer_.size() - start_ < count) {
    buffer_.erase(0, std::exchange(start_, 0));
    const size_t kept = buffer_.size();
    buffer_.resize(kept + kBlockBytes);
    const absl::StatusOr<size_t> read = source_({&buffer_[kept], kBlockBytes});
    fault_ = read.status();
    buffer_.resize(kept + read.value_or(0));
    if (buffer_.size() == kept) source_ = nullptr;
  }
}

}  // namespace basil
