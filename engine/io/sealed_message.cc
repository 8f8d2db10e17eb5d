#include "engine/io/sealed_message.h"

#include <array>
#include <climits>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"

namespace basil {
namespace {

// The wire form of the magic, and the tag of the version.
std::string Opening(absl::string_view magic) {
  return absl::StrCat("\x0a", std::string(1, static_cast<char>(magic.size())),
                      magic, "\x10");
}

constexpr size_t kChecksumFieldBytes = 5;

std::string ChecksumField(absl::string_view bytes) {
  return absl::StrCat("\x7d", BytesOf(std::array{Crc32(bytes)}));
}

}  // namespace

bool SealedFormat::Recognizes(absl::string_view bytes) const {
  return absl::StartsWith(bytes, Opening(magic));
}

std::string SealedFormat::Seal(
    const google::protobuf::MessageLite& message) const {
  std::string bytes = Opening(magic) + static_cast<char>(version);
  bytes += message.SerializeAsString();
  return bytes + ChecksumField(bytes);
}

absl::Status SealedFormat::Open(absl::string_view bytes,
                                google::protobuf::MessageLite& message) const {
  if (!Recognizes(bytes)) {
    return absl::InvalidArgumentError(absl::StrCat("not a ", magic, " file"));
  }
  const absl::string_view body =
      bytes.substr(0, bytes.size() - kChecksumFieldBytes);
  const size_t version_at = Opening(magic).size();
  if (body.size() <= version_at ||
      !absl::EndsWith(bytes, ChecksumField(body))) {
    return absl::DataLossError("damaged or cut short: the checksum is wrong");
  }
  const int found = static_cast<uint8_t>(body[version_at]);
  if (found > version) {
    return absl::InvalidArgumentError(absl::StrCat(
        magic, " format version ", found,
        " needs a newer Basil; this one reads up to ", int{version}));
  }
  const absl::string_view fields = body.substr(version_at + 1);
  if (!message.ParseFromArray(fields.data(), static_cast<int>(fields.size()))) {
    return absl::DataLossError("damaged: not a valid protobuf message");
  }
  return absl::OkStatus();
}

absl::StatusOr<bool> SealedFormat::Load(
    const std::string& path, google::protobuf::MessageLite& message) const {
  const absl::StatusOr<std::string> bytes = ReadFile(path, INT_MAX);
  if (absl::IsNotFound(bytes.status())) return false;
  RETURN_IF_ERROR(bytes.status());
  RETURN_IF_ERROR(InFile(path, Open(*bytes, message)));
  return true;
}

}  // namespace basil
