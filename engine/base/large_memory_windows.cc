#include <windows.h>

#include "engine/base/large_memory.h"

namespace basil {

// Huge pages would need a privilege that few users have.
LargeMemory AllocateLarge(size_t bytes) {
  return LargeMemory(
      VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE));
}

void FreeDeleter::operator()(void* memory) const {
  VirtualFree(memory, 0, MEM_RELEASE);
}

}  // namespace basil
