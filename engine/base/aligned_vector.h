// A vector whose storage starts on a cache line, for SIMD loads. A large one
// lies on huge pages.

#pragma once

#include <cstddef>
#include <new>
#include <vector>

#include "engine/base/large_memory.h"

namespace basil {

template <typename T>
struct CacheLineAllocator {
  using value_type = T;
  static constexpr std::align_val_t kAlignment{64};

  // A smaller vector would waste too much of a huge page.
  static constexpr size_t kLargeCount = (size_t{256} << 10) / sizeof(T);

  T* allocate(size_t count) {
    const size_t bytes = count * sizeof(T);
    return static_cast<T*>(count >= kLargeCount
                               ? OnHugePages::operator new(bytes)
                               : ::operator new(bytes, kAlignment));
  }
  void deallocate(T* items, size_t count) {
    if (count >= kLargeCount) return OnHugePages::operator delete(items);
    ::operator delete(items, kAlignment);
  }
  bool operator==(const CacheLineAllocator&) const = default;
};

template <typename T>
using AlignedVector = std::vector<T, CacheLineAllocator<T>>;

}  // namespace basil
