// Files of one protobuf message that starts with `string magic = 1` and
// `uint32 format_version = 2`, and ends with `fixed32 checksum = 15`.

#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/io/checksum.h"
#include "google/protobuf/message_lite.h"

namespace basil {

struct SealedFormat {
  bool Recognizes(absl::string_view bytes) const;

  // `message` must leave the three fields unset.
  std::string Seal(const google::protobuf::MessageLite& message) const;
  // Leaves them unset too. Tells another kind of file, a newer version and
  // damage apart.
  absl::Status Open(absl::string_view bytes,
                    google::protobuf::MessageLite& message) const;
  // The same from a file. False if there is none.
  absl::StatusOr<bool> Load(const std::string& path,
                            google::protobuf::MessageLite& message) const;

  absl::string_view magic;
  uint8_t version;
};

// False if `bytes` is not the size that `items` already has.
template <typename Vector>
[[nodiscard]] bool FillFromBytes(absl::string_view bytes, Vector& items) {
  if (bytes.size() != BytesOf(items).size()) return false;
  bytes.copy(reinterpret_cast<char*>(items.data()), bytes.size());
  return true;
}

}  // namespace basil
