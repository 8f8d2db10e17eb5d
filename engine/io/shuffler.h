// A seeded, uniform shuffle of more items than memory holds. What does not fit
// is dealt at random into piles on disk, and each pile is then shuffled the
// same way. The piles are nameless files in TMPDIR, so no crash leaves any.

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "engine/base/random.h"
#include "engine/io/file.h"

namespace basil {

using ByteSink = std::function<absl::Status(absl::string_view)>;

class Shuffler {
 public:
  Shuffler(uint64_t seed, size_t memory_bytes);

  absl::Status Add(absl::string_view item);
  // Call once, after the last Add.
  absl::Status Drain(const ByteSink& sink);

 private:
  struct Extent {
    size_t start;
    uint32_t size;
  };

  absl::string_view Item(Extent extent) const {
    return absl::string_view(bytes_).substr(extent.start, extent.size);
  }
  // Empties memory into the piles.
  absl::Status Deal();
  absl::Status DrainPile(File pile, const ByteSink& sink);

  Random random_;
  size_t memory_bytes_;
  std::string bytes_;
  std::vector<Extent> items_;
  std::vector<File> piles_;
};

}  // namespace basil
