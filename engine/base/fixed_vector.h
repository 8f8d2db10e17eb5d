// A vector with inline storage, for lists made at every search node.

#pragma once

#include <array>
#include <type_traits>

#include "engine/base/check.h"

namespace basil {

template <typename T, int kCapacity>
class FixedVector {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  using value_type = T;

  // User-provided so that even value initialisation leaves the storage alone.
  FixedVector() {}  // NOLINT(modernize-use-equals-default)

  void push_back(T item) {
    BASIL_DCHECK(size_ < kCapacity);
    items_[size_++] = item;
  }
  void clear() { size_ = 0; }
  // New items keep whatever was written through begin().
  void resize(int size) { size_ = size; }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == kCapacity; }

  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  T* begin() { return items_.data(); }
  T* end() { return begin() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return begin() + size_; }

 private:
  int size_ = 0;
  std::array<T, kCapacity> items_;
};

}  // namespace basil
