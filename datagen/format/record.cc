#include "datagen/format/record.h"

#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/check.h"
#include "engine/base/status_macros.h"
#include "engine/io/input.h"

namespace basil {
namespace {

// Protobuf's tags for GameFile.records and for Record's two checksums.
constexpr char kRecordTag = 0x0a;
constexpr char kLengthChecksumTag = 0x0d;
constexpr char kChecksumTag = 0x15;

constexpr size_t kChecksumBytes = 5;
constexpr size_t kMaxLengthBytes = 3;

std::string ChecksumField(char tag, absl::string_view checked) {
  const uint32_t crc = Crc32(checked);
  std::string field = {tag};
  for (int shift = 0; shift < 32; shift += 8) {
    field += static_cast<char>(crc >> shift);
  }
  return field;
}

// A record's tag, its length and their checksum.
std::string Prefix(size_t length) {
  std::string prefix = {kRecordTag};
  for (; length >= 0x80; length >>= 7) {
    prefix += static_cast<char>(length | 0x80);
  }
  prefix += static_cast<char>(length);
  return prefix + ChecksumField(kLengthChecksumTag, prefix);
}

}  // namespace

std::string RecordBytes(const data::Record& record) {
  const std::string content = record.SerializeAsString();
  const size_t length = 2 * kChecksumBytes + content.size();
  BASIL_CHECK(length <= kMaxRecordBytes);
  return Prefix(length) + ChecksumField(kChecksumTag, content) + content;
}

std::string RecordBytes(const data::Header& header) {
  data::Record record;
  *record.mutable_header() = header;
  return RecordBytes(record);
}

RecordReader::RecordReader(ByteStream bytes)
    : bytes_(std::move(bytes)), kind_(bytes_.Kind()) {}

absl::StatusOr<RecordReader> RecordReader::Open(const std::string& path) {
  ASSIGN_OR_RETURN(ByteStream bytes, OpenInput(path));
  return RecordReader(std::move(bytes));
}

absl::StatusOr<bool> RecordReader::Next(const FaultHandler& on_fault) {
  bytes_.Skip(std::exchange(size_, 0));
  const uint64_t start = offset();
  bool cut_off = false;
  for (; !Peek(1).empty(); bytes_.Skip(1)) {
    const Verdict verdict = TryRecord();
    if (verdict == Verdict::kSound) break;
    if (offset() == start) cut_off = verdict == Verdict::kCutOff;
  }
  const bool found = size_ > 0;
  if (!found) RETURN_IF_ERROR(InFile(bytes_.name(), bytes_.fault()));
  if (offset() == start) return found;

  // A record that breaks off before others, as `cat` can leave it, is damage.
  DataFault fault = {.path = bytes_.name(),
                     .offset = start,
                     .size = offset() - start,
                     .cut_off = cut_off && !found,
                     .cause = "damaged record"};
  if (fault.cut_off) {
    fault.cause = "the last record is cut off";
  } else if (start == 0 && !found) {
    fault.cause =
        kind_ != FileKind::kUnknown && kind_ != FileKind::kGames
            ? absl::StrCat("not a file of games, but ", Describe(kind_))
            : "not a file of games, or damaged throughout";
  }
  RETURN_IF_ERROR(on_fault(fault));
  return found;
}

RecordReader::Verdict RecordReader::TryRecord() {
  const absl::string_view head = Peek(1 + kMaxLengthBytes + kChecksumBytes);
  if (head[0] != kRecordTag) return Verdict::kDamaged;
  size_t length = 0;
  for (size_t i = 1;; ++i) {
    if (i > kMaxLengthBytes) return Verdict::kDamaged;
    if (i == head.size()) return Verdict::kCutOff;
    length |= static_cast<size_t>(head[i] & 0x7f) << 7 * (i - 1);
    if (!(head[i] & 0x80)) break;
  }
  const std::string prefix = Prefix(length);
  if (length < 2 * kChecksumBytes || length > kMaxRecordBytes ||
      !absl::StartsWith(prefix, head.substr(0, prefix.size()))) {
    return Verdict::kDamaged;
  }

  const size_t size = prefix.size() - kChecksumBytes + length;
  const absl::string_view whole = Peek(size);
  if (whole.size() < size) return Verdict::kCutOff;
  const absl::string_view checksum =
      whole.substr(prefix.size(), kChecksumBytes);
  const absl::string_view content =
      whole.substr(prefix.size() + kChecksumBytes);
  if (checksum != ChecksumField(kChecksumTag, content) ||
      !record_.ParseFromArray(content.data(),
                              static_cast<int>(content.size()))) {
    return Verdict::kDamaged;
  }
  size_ = size;
  return Verdict::kSound;
}

}  // namespace basil
