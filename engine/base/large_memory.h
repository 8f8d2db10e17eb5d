// Memory for big, randomly accessed tables, on huge pages where the system
// grants them.

#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

namespace basil {

// This and AllocateLarge have one source file for each system.
struct FreeDeleter {
  void operator()(void* memory) const;
};
using LargeMemory = std::unique_ptr<void, FreeDeleter>;

// Uninitialised memory, or null if the machine cannot supply that much.
LargeMemory AllocateLarge(size_t bytes);

// Deriving from this puts heap instances of a big class on huge pages.
struct OnHugePages {
  static void* operator new(size_t bytes);
  static void operator delete(void* memory);
};

}  // namespace basil
