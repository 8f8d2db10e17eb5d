// Counts repeated keys in a fixed amount of memory. The count is exact until
// that is full. From then on it keeps only the keys below a ceiling, which it
// halves as often as it must, and scales their number up.

#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "absl/container/flat_hash_set.h"

namespace basil {

class DuplicateCounter {
 public:
  // The default fills a table of 2^20 slots, and errs by about 0.15% of the
  // number of distinct keys.
  explicit DuplicateCounter(size_t capacity = 900'000) : capacity_(capacity) {
    sample_.reserve(capacity);
  }

  // Keys must be evenly spread, as hashes are.
  void Add(uint64_t key) {
    ++added_;
    if (key <= ceiling()) sample_.insert(key);
    if (sample_.size() >= capacity_) Halve();
  }

  // Worth calling on a batch of keys before adding them.
  void Prefetch(uint64_t key) const {
    if (key <= ceiling()) sample_.prefetch(key);
  }

  bool exact() const { return halvings_ == 0; }
  // The keys that equalled an earlier one.
  uint64_t duplicates() const {
    return added_ - std::min<uint64_t>(added_, sample_.size() << halvings_);
  }

 private:
  uint64_t ceiling() const { return UINT64_MAX >> halvings_; }

  void Halve() {
    ++halvings_;
    // Erasing in place would leave tombstones that make the table grow.
    absl::flat_hash_set<uint64_t> kept;
    kept.reserve(capacity_);
    for (const uint64_t key : sample_) {
      if (key <= ceiling()) kept.insert(key);
    }
    sample_ = std::move(kept);
  }

  size_t capacity_;
  absl::flat_hash_set<uint64_t> sample_;
  uint64_t added_ = 0;
  int halvings_ = 0;
};

}  // namespace basil
