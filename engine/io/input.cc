#include "engine/io/input.h"

#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/decompress.h"
#include "engine/io/interrupt.h"
#include "engine/io/transcoder.h"

namespace basil {
namespace {

absl::StatusOr<size_t> Convert(const Transcoder& transcode,
                               const std::string& encoding, ByteStream& from,
                               std::span<char> to) {
  constexpr size_t kLongestCharacter = 16;
  while (true) {
    const absl::string_view bytes = from.Peek(kLongestCharacter);
    absl::string_view unread = bytes;
    std::span<char> room = to;
    transcode(unread, room);
    from.Skip(bytes.size() - unread.size());
    // What came before a bad character goes out first, so that its line is
    // known.
    if (room.size() < to.size()) return to.size() - room.size();
    if (unread.size() < bytes.size()) continue;
    RETURN_IF_ERROR(from.fault());
    if (bytes.empty()) return 0;
    return absl::InvalidArgumentError(absl::StrCat("not valid ", encoding));
  }
}

}  // namespace

absl::StatusOr<ByteStream> OpenInput(const std::string& path) {
  ASSIGN_OR_RETURN(ByteStream packed, ByteStream::Open(path));
  std::string name = packed.name();
  return ByteStream(std::move(name),
                    [read = Decompressed(std::move(packed))](
                        std::span<char> to) -> absl::StatusOr<size_t> {
                      RETURN_IF_ERROR(CheckInterrupt());
                      absl::StatusOr<size_t> count = read(to);
                      // A signal breaks off the wait for a pipe.
                      if (!count.ok()) RETURN_IF_ERROR(CheckInterrupt());
                      return count;
                    });
}

absl::StatusOr<LineReader> ReadAsText(ByteStream bytes,
                                      const std::string& encoding) {
  if (encoding.empty()) return LineReader(std::move(bytes));
  ASSIGN_OR_RETURN(const Transcoder transcode, TranscoderFrom(encoding));
  const auto from = std::make_shared<ByteStream>(std::move(bytes));
  return LineReader(ByteStream(from->name(), [=](std::span<char> to) {
    return Convert(transcode, encoding, *from, to);
  }));
}

absl::StatusOr<LineReader> OpenText(const std::string& path,
                                    const std::string& encoding) {
  ASSIGN_OR_RETURN(ByteStream bytes, OpenInput(path));
  return ReadAsText(std::move(bytes), encoding);
}

bool CanBeReadTwice(const std::string& path) {
  std::error_code missing;
  return path != kStandardStream && !std::filesystem::is_other(path, missing);
}

}  // namespace basil
