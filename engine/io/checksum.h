// The checksum of every file format and fingerprint.

#pragma once

#include <zlib.h>

#include <cstdint>

#include "absl/strings/string_view.h"

namespace basil {

// zlib's CRC-32. Pass an earlier result to continue it.
inline uint32_t Crc32(absl::string_view bytes, uint32_t so_far = 0) {
  return crc32_z(so_far, reinterpret_cast<const Bytef*>(bytes.data()),
                 bytes.size());
}

// An array of numbers as it lies in memory. Every supported machine is
// little-endian.
template <typename Array>
absl::string_view BytesOf(const Array& items) {
  return {reinterpret_cast<const char*>(items.data()),
          items.size() * sizeof items[0]};
}

}  // namespace basil
