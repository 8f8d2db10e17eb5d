#include "engine/io/input.h"

#include <archive.h>
#include <archive_entry.h>

#include <filesystem>
#include <memory>
#include <system_error>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/transcoder.h"

namespace basil {
namespace {

bool HoldsData(archive_entry* member) {
  const char* path = archive_entry_pathname(member);
  const std::string name =
      std::filesystem::path(path ? path : "").filename().string();
  return archive_entry_filetype(member) == AE_IFREG &&
         !absl::StartsWith(name, ".") &&
         !absl::StartsWithIgnoreCase(name, "readme") &&
         !absl::StartsWithIgnoreCase(name, "licen");
}

// libarchive passes bytes that are not compressed straight through.
class Decompressor {
 public:
  explicit Decompressor(ByteStream packed) : packed_(std::move(packed)) {
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_zstd,
          archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_format_zip_streamable,
          archive_read_support_format_raw, archive_read_support_format_empty}) {
      support(archive_.get());
    }
    opened_ = archive_read_open(archive_.get(), &packed_, nullptr, Supply,
                                nullptr) == ARCHIVE_OK;
  }

  absl::StatusOr<size_t> Read(std::span<char> to) {
    while (opened_) {
      if (in_member_) {
        const la_ssize_t count =
            archive_read_data(archive_.get(), to.data(), to.size());
        if (count < 0) break;
        if (count > 0) {
          if (!std::exchange(begun_, true))
            games_ = KindOf({to.data(), static_cast<size_t>(count)}) ==
                     FileKind::kGames;
          return count;
        }
      }
      archive_entry* member = nullptr;
      const int found = archive_read_next_header(archive_.get(), &member);
      if (found == ARCHIVE_EOF && packed_.fault().ok()) return 0;
      if (found == ARCHIVE_EOF || found < ARCHIVE_WARN) break;
      in_member_ = HoldsData(member);
      // The last member's text may lack its final line end.
      if (in_member_ && begun_ && !games_)
        return absl::string_view("\n\n").copy(to.data(), to.size());
    }
    RETURN_IF_ERROR(packed_.fault());
    const char* cause = archive_error_string(archive_.get());
    return absl::DataLossError(
        absl::StrCat("cannot be decompressed: ",
                     cause ? cause : "it is damaged or cut short"));
  }

 private:
  static la_ssize_t Supply(archive*, void* stream, const void** block) {
    ByteStream& packed = *static_cast<ByteStream*>(stream);
    const absl::string_view bytes = packed.Peek(1);
    packed.Skip(bytes.size());
    *block = bytes.data();
    return std::ssize(bytes);
  }

  ByteStream packed_;
  std::unique_ptr<archive, decltype(&archive_read_free)> archive_{
      archive_read_new(), archive_read_free};
  bool opened_ = false;
  bool in_member_ = false;
  bool begun_ = false;
  bool games_ = false;
};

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
  const auto decompressor = std::make_shared<Decompressor>(std::move(packed));
  return ByteStream(std::move(name), [decompressor](std::span<char> to) {
    return decompressor->Read(to);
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
