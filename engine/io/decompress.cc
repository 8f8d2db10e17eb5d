#include "engine/io/decompress.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>
#include <zstd.h>

#include <filesystem>
#include <memory>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"

namespace basil {
namespace {

absl::Status Undecodable(const char* cause = nullptr) {
  return absl::DataLossError(
      absl::StrCat("cannot be decompressed: ",
                   cause ? cause : "it is damaged or cut short"));
}

// What one call of a decoder has done.
struct Decoded {
  size_t read;
  size_t written;
  bool whole;  // A member has ended, and its checksum was right.
};

// libarchive would not check the CRC.
class GzipDecoder {
 public:
  GzipDecoder() { inflateInit2(&stream_, 16 + MAX_WBITS); }
  GzipDecoder(const GzipDecoder&) = delete;
  ~GzipDecoder() { inflateEnd(&stream_); }

  absl::StatusOr<Decoded> Decode(absl::string_view from, std::span<char> to) {
    // Tape archivers pad a file with zeros.
    if (stream_.total_in == 0 && from.find_first_not_of('\0') == from.npos)
      return Decoded{from.size(), 0, true};
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(from.data()));
    stream_.avail_in = from.size();
    stream_.next_out = reinterpret_cast<Bytef*>(to.data());
    stream_.avail_out = to.size();
    const int result = inflate(&stream_, Z_NO_FLUSH);
    if (result != Z_OK && result != Z_STREAM_END)
      return Undecodable(stream_.msg);
    if (result == Z_STREAM_END) inflateReset(&stream_);
    return Decoded{from.size() - stream_.avail_in,
                   to.size() - stream_.avail_out, result == Z_STREAM_END};
  }

 private:
  z_stream stream_ = {};
};

// libarchive would refuse the large windows of `zstd --long`.
class ZstdDecoder {
 public:
  ZstdDecoder() {
    constexpr int kTwoGibibytes = 31;
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, kTwoGibibytes);
  }

  absl::StatusOr<Decoded> Decode(absl::string_view from, std::span<char> to) {
    ZSTD_inBuffer in = {from.data(), from.size(), 0};
    ZSTD_outBuffer out = {to.data(), to.size(), 0};
    const size_t result = ZSTD_decompressStream(context_.get(), &out, &in);
    if (ZSTD_isError(result)) return Undecodable(ZSTD_getErrorName(result));
    return Decoded{in.pos, out.pos, result == 0};
  }

 private:
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{
      ZSTD_createDCtx(), ZSTD_freeDCtx};
};

// Reads members one after another, as `cat` joins them.
template <typename Decoder>
class MemberReader {
 public:
  explicit MemberReader(ByteStream packed) : packed_(std::move(packed)) {}

  absl::StatusOr<size_t> Read(std::span<char> to) {
    while (true) {
      const absl::string_view bytes = packed_.Peek(1);
      if (bytes.empty()) RETURN_IF_ERROR(packed_.fault());
      if (bytes.empty() && whole_) return 0;
      ASSIGN_OR_RETURN(const Decoded decoded, decoder_.Decode(bytes, to));
      packed_.Skip(decoded.read);
      whole_ = decoded.whole;
      if (decoded.written > 0) return decoded.written;
      if (bytes.empty() && !whole_) return Undecodable();
    }
  }

 private:
  ByteStream packed_;
  Decoder decoder_;
  bool whole_ = false;
};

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
class ArchiveReader {
 public:
  explicit ArchiveReader(ByteStream packed) : packed_(std::move(packed)) {
    for (const auto support :
         {archive_read_support_filter_bzip2, archive_read_support_filter_xz,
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
    return Undecodable(cause);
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

template <typename Reader>
ByteStream::Source SourceOf(ByteStream packed) {
  return [reader = std::make_shared<Reader>(std::move(packed))](
             std::span<char> to) { return reader->Read(to); };
}

}  // namespace

ByteStream::Source Decompressed(ByteStream packed) {
  const absl::string_view head = packed.Peek(4);
  if (absl::StartsWith(head, "\x1f\x8b"))
    return SourceOf<MemberReader<GzipDecoder>>(std::move(packed));
  // pzstd starts with a frame to skip.
  if (absl::StartsWith(head, "\x28\xb5\x2f\xfd") ||
      absl::StartsWith(head, "P*M\x18"))
    return SourceOf<MemberReader<ZstdDecoder>>(std::move(packed));
  return SourceOf<ArchiveReader>(std::move(packed));
}

}  // namespace basil
